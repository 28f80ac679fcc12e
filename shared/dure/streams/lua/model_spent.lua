-- After a call to the model: corrects the estimate.
local key, correction = 'dure:tokens:' .. ARGV[1], ARGV[3]
local ticket = redis.call('HGET', key, 'ticket')
if ticket then redis.call('HINCRBY', key, 'session', correction) end
if ticket == ARGV[2] then redis.call('HINCRBY', key, 'turn', correction) end
return 1
