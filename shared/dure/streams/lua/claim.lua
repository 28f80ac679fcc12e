-- Makes a supervisor the owner of a turn. Returns the turn's record, the session's seq and, for each step,
-- the earlier results that might serve it.
--#include base
local session, ticket, owner, entry = take(), take(), take(), take()
local held = call('HMGET', record(session), 'ticket', 'paused', 'claimed_at', 'attempt')
if held[1] ~= ticket or held[2] then return 'over' end
local pending = redis.pcall('XPENDING', 'dure:turns', 'supervisor', entry, entry, 1, owner)
if not pending[1] then return 'taken' end
call('HSET', record(session), 'owner', owner, 'claimed_at', held[3] or now_ms(), 'attempt', (held[4] or 0) + 1)

local function look_up(index, kind, key, shared)
  local entries, bodies, others = {}, {}, 0
  local of_kind = '{"kind":"' .. kind .. '",'
  for at = #index, 1, -1 do
    local entry = index[at]
    if string.sub(entry, 1, #of_kind) == of_kind then
      local its_key, id = string.match(entry, '^"key":"(%x+)","exact":"%x+","id":"(%x+)"', #of_kind + 1)
      if its_key == key and #bodies < 8 then
        table.insert(entries, entry)
        table.insert(bodies, call('HGET', 'dure:kept:' .. session, id) or '')
      elseif others < 3 then
        others = others + 1
        table.insert(entries, entry)
      end
    end
  end
  local made = shared ~= '' and call('GET', 'dure:shared:' .. shared)
  if made then call('HSET', record(session), 'saw:' .. kind, redis.sha1hex(made)) end
  return {entries, bodies, made or ''}
end

-- A look-up that fails must not fail the turn.
local found, index = {}, taken < #ARGV and redis.pcall('LRANGE', 'dure:index:' .. session, 0, -1)
while taken < #ARGV do
  local worked, candidates = pcall(look_up, index, take(), take(), take())
  table.insert(found, worked and not index.err and candidates or 'failed')
end
return {call('HGETALL', record(session)), tonumber(call('GET', 'dure:seq:' .. session) or 0), found}
