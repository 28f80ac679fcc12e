-- Pauses a turn for the user's choice, unless a request or a command is waiting already.
--#include base
--#include events
local session, ticket, attempt, wait_ms, turn, question = take(), take(), take(), take(), take(), take()
if not holds(session, ticket, attempt) then return 'taken' end
if call('HEXISTS', record(session), 'event:interrupt') == 1 then return 'paused' end
if call('LLEN', 'dure:mailbox:' .. session) > 1 or call('HEXISTS', record(session), 'cancel') == 1 then return 'busy' end
emit_new(session)
call('HSET', record(session), 'paused', question, 'turn', turn)
call('ZADD', 'dure:pauses', now_ms() + wait_ms, session)
return 'paused'
