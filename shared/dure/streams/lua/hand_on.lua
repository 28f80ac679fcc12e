-- Hands a routed head to the supervisors, once.
--#include base
--#include events
local session, ticket, last_seq, turn = take(), take(), take(), take()
if call('HGET', record(session), 'ticket') ~= ticket or call('HSETNX', record(session), 'routed', 1) == 0 then return 0 end
seed(session, last_seq)
call('XADD', 'dure:turns', '*', 'data', turn)
return 1
