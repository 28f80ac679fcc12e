-- Writes a field of a turn's record once, and wakes the supervisor that owns the turn. The value is JSON.
local function note(session, ticket, field, value)
  local held = call('HMGET', record(session), 'ticket', 'owner')
  if held[1] ~= ticket or call('HSETNX', record(session), field, value) == 0 or not held[2] then return end
  local inbox = 'dure:results:' .. held[2]
  call('XADD', inbox, '*', 'data', '{"ticket":"' .. ticket .. '","field":"' .. field .. '","value":' .. value .. '}')
  call('EXPIRE', inbox, 300)
end
