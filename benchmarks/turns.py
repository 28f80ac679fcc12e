"""`make bench`: the latency of one client and the turns a second of 32, through `POST /chat/message`."""

import argparse
import contextlib
import itertools
import random
from collections.abc import Iterator
from typing import Any

import orjson
import psutil
import uvloop

from benchmarks.load import Connection, NewClient, Turn, closed_loop
from dure.messages import new_id
from tests.harness import SERVICES, Installation

DISTRICTS = ("강남구", "서초구", "송파구", "마포구", "용산구", "성동구", "노원구", "은평구")
TURNS_PER_SESSION = 10


def price_questions(reuse: str) -> NewClient:
    """Sessions of ten price questions. With reuse `never`, both teams run on every turn."""
    chance = random.Random(1)

    def new_client() -> Turn:
        sessions = (session for _ in itertools.count() for session in [new_id()] * TURNS_PER_SESSION)

        async def turn(connection: Connection) -> None:
            district = chance.choice(DISTRICTS)
            body = {"session_id": next(sessions), "message": f"{district} 아파트 시세", "reuse": reuse}
            reply = orjson.loads(await connection.post("/chat/message", body))
            found = reply["data"].get("real_estate_search", {})
            assert (reply["status"], reply["session_id"]) == ("completed", body["session_id"]), reply
            assert found["region"].endswith(district) and found["sale"]["count"] and district in reply["bot_message"]

        return turn

    return new_client


@contextlib.contextmanager
def running(*, split: bool, **settings: Any) -> Iterator[Installation]:
    """`dure up`, or each service as a process of its own."""
    with Installation(**settings) as dure:
        if split:
            dure.start_servers().run(*SERVICES)
        yield dure.ready() if split else dure.up()


def cpu_seconds(dure: Installation) -> dict[str, float]:
    """By service and server."""
    spent: dict[str, float] = {}
    for parent in dure.processes:
        for process in (parent, *parent.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                name = process.cmdline()[-1] if process is parent else process.name()
                spent[name] = spent.get(name, 0) + sum(process.cpu_times()[:2])
    return spent


async def measure(dure: Installation, seconds: float) -> None:
    await closed_loop(dure.port, price_questions("auto"), 8, 10)  # The teams finish warming up meanwhile.
    for label, reuse in (("both teams run", "never"), ("the search is reused", "auto")):
        one = await closed_loop(dure.port, price_questions(reuse), 1, seconds)
        before = cpu_seconds(dure)
        many = await closed_loop(dure.port, price_questions(reuse), 32, seconds)
        spent = {name: (total - before.get(name, 0)) / len(many.latencies) for name, total in cpu_seconds(dure).items()}
        print(f"{label}:\n  1 client: median {one.median_ms:.1f} ms, p99 {one.p99_ms:.1f} ms")
        print(f"  32 clients: {many.per_second:.0f} turns a second, median {many.median_ms:.0f} ms")
        print("  CPU a turn: " + ", ".join(f"{name} {each * 1000:.2f} ms" for name, each in spent.items() if each))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="for each figure")
    parser.add_argument("--split", action="store_true", help="run each service as its own process")
    options = parser.parse_args()
    with running(split=options.split) as dure:
        uvloop.run(measure(dure, options.seconds))


if __name__ == "__main__":
    main()
