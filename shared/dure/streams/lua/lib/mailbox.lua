-- Names this life of Valkey's data. A new one tells PostgreSQL that events may have been lost.
local function epoch()
  local found = call('GET', 'dure:epoch')
  if found then return found end
  local time = call('TIME')
  call('SET', 'dure:epoch', time[1] .. '.' .. time[2])
  return time[1] .. '.' .. time[2]
end

local function as_head(ticket, rest)
  return '{"ticket":"' .. ticket .. '","admitted_ms":' .. now_ms() .. ',"epoch":"' .. epoch() .. '",' .. rest .. '}'
end

-- Starts the turn of a mailbox's first entry. Its deadline counts from now.
local function promote(session, head)
  local ticket, request_id = string.match(head, '^{"ticket":"([^"]+)".-"request_id":"([^"]+)"')
  local entry = call('XADD', 'dure:heads', '*', 'data', head)
  call('HSET', record(session), 'ticket', ticket, 'request_id', request_id, 'since', now_ms(), 'head', entry)
  for _, name in ipairs({'seq', 'log', 'seen', 'order'}) do call('PERSIST', 'dure:' .. name .. ':' .. session) end
end

local function resume(session, choice)
  local turn = call('HGET', record(session), 'turn')
  call('HSET', record(session), 'choice', choice, 'since', now_ms())
  call('HDEL', record(session), 'paused', 'turn', 'claimed_at', 'owner')
  call('ZREM', 'dure:pauses', session)
  call('HSET', record(session), 'routed', call('XADD', 'dure:turns', '*', 'data', turn))
end
