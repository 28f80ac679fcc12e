-- An open breaker lets one probe through for each cooldown.
local function breaker_allows(name, cooldown_ms)
  local key = 'dure:breaker:' .. name
  local shut_until = call('HGET', key, 'until')
  if not shut_until then return true end
  if now_ms() < tonumber(shut_until) then return false end
  call('HSET', key, 'until', now_ms() + cooldown_ms)
  return true
end

local function breaker_succeeded(name) call('DEL', 'dure:breaker:' .. name) end

local function breaker_failed(name, threshold, cooldown_ms)
  local key = 'dure:breaker:' .. name
  if call('HINCRBY', key, 'failures', 1) >= tonumber(threshold) then call('HSET', key, 'until', now_ms() + cooldown_ms) end
  call('PEXPIRE', key, 3600000 + cooldown_ms)
end
