"""A server that is down, or has lost all that it held."""

import pytest

from dure.messages import new_id
from tests.faults.helpers import begin, frozen, only_reply
from tests.harness import wait_for


@pytest.mark.parametrize(("server", "cause"), [("valkey", "Valkey"), ("postgres", "PostgreSQL")])
def test_while_a_server_is_down_callers_are_told_to_retry_and_accepted_queries_wait(fleet, server, cause):
    processes = [process for process in fleet.processes if process.poll() is None]
    with fleet.socket() as socket:
        begin(fleet, "sleep=1", socket.session_id)
        wait_for(lambda: fleet.runs("lab_left", socket.session_id))
        with frozen(fleet.servers):  # It would start the server again at once.
            fleet.kill_server(server, fleet.servers)
            wait_for(lambda: fleet.http.get("/readyz").status_code == 503)
            for response in (fleet.http.get("/readyz"), fleet.post(message="lab")):
                assert (response.status_code, response.headers["retry-after"]) == (503, "1")
                assert cause in response.json()["message"]
            assert fleet.http.get("/healthz").status_code == 200
            assert fleet.cli("status").returncode == 1
        assert socket.reply()["status"] == "completed"
    fleet.ready(*processes)
    assert only_reply(fleet, socket.session_id)["status"] == fleet.ask("lab")["status"] == "completed"


def test_an_idle_consumer_keeps_its_connection_through_a_long_wait(fleet):
    def readers():
        return {one["id"]: int(one["age"]) for one in fleet.valkey().client_list() if one["cmd"] == "xreadgroup"}

    before = wait_for(readers)
    # Longer than redis-py's default timeout, which would cut a longer blocking read.
    wait_for(lambda: any(age > before.get(reader, age) + 6 for reader, age in readers().items()))
    assert readers().keys() >= before.keys()


def test_when_valkey_loses_everything_in_mid_turn_no_seq_is_used_twice(fleet):
    with fleet.socket() as socket:
        socket.turn("lab", request_id="answered")
        lost = {"message": f"lab own={new_id()} sleep=1", "request_id": "lost"}
        with frozen(*fleet.replicas("teams")):
            socket.send(**lost)
            seen = socket.through("todo_updated")[-1]["seq"]
            fleet.valkey().flushall()
        again = socket.turn(**lost)
    assert again[0]["seq"] > seen
    assert again[-1]["response"]["status"] == "completed"
    with fleet.socket(socket.session_id, f"?after={seen}") as back:
        assert (back.hello["recovered"], back.hello["last_seq"]) == (False, again[-1]["seq"])
    history = fleet.http.get(f"/chat/sessions/{socket.session_id}").json()["turns"]
    assert [turn["request_id"] for turn in history] == ["answered", "lost"]
