-- Hands a team's outcome to the turn that asked for it, and to those that joined.
--#include base
--#include notes
--#include breaker
local session, ticket, step, team, health, threshold, cooldown_ms = take(), take(), take(), take(), take(), take(), take()
local shared, keep_seconds, flight, outcome, told = take(), take(), take(), take(), take()
if health == 'well' then breaker_succeeded(team) elseif health == 'ill' then breaker_failed(team, threshold, cooldown_ms) end
if shared ~= '' then call('SET', 'dure:shared:' .. shared, string.sub(outcome, #'{"made":' + 1, -2), 'EX', keep_seconds) end
note(session, ticket, 'outcome:' .. step, outcome, told)
if flight ~= '' then
  local joined = call('HGETALL', 'dure:flight:' .. flight)
  call('DEL', 'dure:flight:' .. flight)
  for at = 1, #joined, 2 do
    local other, its_ticket = string.match(joined[at], '^(%S+) (%S+)$')
    if other then note(other, its_ticket, 'outcome:' .. joined[at + 1], outcome) end
  end
end
return 1
