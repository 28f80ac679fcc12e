-- Writes a field of a turn's record once, and wakes the supervisor that owns the turn. The value is JSON.
-- `told` names a supervisor that has the value already. If that is the owner, it has gone on with it, so the value stands.
local function note(session, ticket, field, value, told)
  local held = call('HMGET', record(session), 'ticket', 'owner')
  if held[1] ~= ticket then return end
  if held[2] == told then return call('HSET', record(session), field, value) end
  if call('HSETNX', record(session), field, value) == 0 or not held[2] then return end
  local inbox = 'dure:results:' .. held[2]
  call('XADD', inbox, '*', 'data', '{"ticket":"' .. ticket .. '","field":"' .. field .. '","value":' .. value .. '}')
  call('EXPIRE', inbox, 300)
end
