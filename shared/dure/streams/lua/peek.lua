-- The cursor, and the entries of dure:requests between it and an id.
local cursor = redis.call('GET', 'dure:cursor') or '0-0'
return {cursor, redis.call('XRANGE', 'dure:requests', '(' .. cursor, ARGV[1], 'COUNT', 100)}
