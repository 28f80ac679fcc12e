-- Makes a stopping consumer's entries look long idle, so that another takes them at once and none counts as failed.
local stream, group, consumer = ARGV[1], ARGV[2], ARGV[3]
for _, pending in ipairs(redis.pcall('XPENDING', stream, group, '-', '+', 1000000, consumer)) do
  redis.call('XCLAIM', stream, group, consumer, 0, pending[1], 'IDLE', 86400000, 'RETRYCOUNT', 0, 'JUSTID')
end
return 1
