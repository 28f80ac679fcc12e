-- dure:seq:<session> counts its events, and dure:log:<session> lists where the last ones stand in dure:events.
local function seed(session, last_seq)
  if call('SET', 'dure:seq:' .. session, last_seq, 'NX') then call('DEL', 'dure:log:' .. session) end
end

local function emit(session, event)
  local seq = call('INCR', 'dure:seq:' .. session)
  local id = call('XADD', 'dure:events', '*', 'data', '{"seq":' .. seq .. ',' .. string.sub(event, 2))
  call('RPUSH', 'dure:log:' .. session, id)
  return seq
end

-- Takes a count, then a key and an event that many times. The turn's record remembers the keys.
local function emit_new(session)
  for _ = 1, tonumber(take()) do
    local key, event = take(), take()
    if call('HSETNX', record(session), 'event:' .. key, 1) == 1 then emit(session, event) end
  end
end

local function expire_when_idle(session, seconds)
  for _, name in ipairs({'seq', 'log', 'seen', 'order'}) do call('EXPIRE', 'dure:' .. name .. ':' .. session, seconds) end
end
