-- Acknowledges entries, but none that another consumer has taken over. Our own work streams delete them too.
local call = redis.call
local stream, group, consumer, delete = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
for at = 5, #ARGV do
  if redis.pcall('XPENDING', stream, group, ARGV[at], ARGV[at], 1, consumer)[1] then
    call('XACK', stream, group, ARGV[at])
    if delete ~= '' then call('XDEL', stream, ARGV[at]) end
  end
end
return 1
