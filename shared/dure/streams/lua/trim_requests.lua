-- Trims dure:requests behind the cursor and behind the slowest of any other groups that read it.
local call = redis.call
local cursor = call('GET', 'dure:cursor')
if not cursor or call('EXISTS', 'dure:requests') == 0 then return 0 end

local function parts(id, step)
  local ms, count = string.match(id, '(%d+)-(%d+)')
  return {tonumber(ms), tonumber(count) + step}
end

local keep = parts(cursor, 1)
local function keep_from(id)
  if id[1] < keep[1] or (id[1] == keep[1] and id[2] < keep[2]) then keep = id end
end
for _, flat in ipairs(call('XINFO', 'GROUPS', 'dure:requests')) do
  local group = {}
  for at = 1, #flat, 2 do group[flat[at]] = flat[at + 1] end
  if group.name ~= 'router' then
    keep_from(parts(group['last-delivered-id'], 1))
    if group.pending > 0 then keep_from(parts(call('XPENDING', 'dure:requests', group.name)[2], 0)) end
  end
end
return call('XTRIM', 'dure:requests', 'MINID', string.format('%.0f-%.0f', keep[1], keep[2]))
