-- One step forward for a turn: writes to its record, sends out jobs, and emits events.
-- Returns the session's seq and what became of each job, or nothing if the turn belongs to another now.
--#include base
--#include events
--#include notes
--#include breaker
local session, ticket, attempt, threshold, cooldown_ms = take(), take(), take(), take(), take()
if not holds(session, ticket, attempt) then return false end
for _ = 1, tonumber(take()) do
  local field, value, silent_team = take(), take(), take()
  if call('HSET', record(session), field, value) == 1 and silent_team ~= '' then
    breaker_failed(silent_team, threshold, cooldown_ms)
  end
end
local seq = emit_new(session)

local function send(step, team, job, flight, deadline_ms)
  if flight ~= '' then
    -- A result may have come since the claim looked.
    local made = call('GET', 'dure:shared:' .. flight)
    if made and redis.sha1hex(made) ~= call('HGET', record(session), 'saw:' .. step) then
      note(session, ticket, 'outcome:' .. step, '{"made":' .. made .. '}')
      return 'joined ' .. deadline_ms
    end
    local ends = call('HGET', 'dure:flight:' .. flight, 'deadline')
    if ends then
      call('HSET', 'dure:flight:' .. flight, session .. ' ' .. ticket, step)
      return 'joined ' .. ends
    end
  end
  if not breaker_allows(team, cooldown_ms) then return 'open 0' end
  if flight ~= '' then
    call('HSET', 'dure:flight:' .. flight, 'deadline', deadline_ms)
    call('PEXPIREAT', 'dure:flight:' .. flight, deadline_ms)
  end
  call('XADD', 'dure:tasks:' .. team, '*', 'data', job)
  return 'sent ' .. deadline_ms
end

local fates = {}
while taken < #ARGV do
  local step, try, reason = take(), take(), take()
  local team, job, flight, deadline_ms = take(), take(), take(), take()
  -- The mark is "<try> <reason> <own deadline> <fate> <until>". A call that is repeated finds it, and sends nothing.
  local mark = call('HGET', record(session), 'sent:' .. step)
  if not mark or string.match(mark, '^%d+') ~= try then
    local fate = send(step, team, job, flight, deadline_ms)
    mark = try .. ' ' .. reason .. ' ' .. deadline_ms .. ' ' .. fate
    call('HSET', record(session), 'sent:' .. step, mark)
  end
  table.insert(fates, mark)
end
return {seq, fates}
