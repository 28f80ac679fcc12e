from benchmarks.chaos import checker
from benchmarks.chaos.run import run


def test_every_query_gets_one_reply_in_order_through_one_fault_of_each_kind():
    outcome = run(turns=600, seed=1, sessions=20)
    assert checker.check(outcome.sessions) == []
    assert (outcome.statuses.total(), outcome.faults.total(), outcome.dead_letters) == (600, 12, 0)
    assert outcome.statuses["completed"] >= 0.95 * 600
