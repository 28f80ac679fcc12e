"""The peers' clients: threads of ten turns, through the API that both peers serve."""

import itertools
import random
import re
import uuid
from dataclasses import dataclass

import orjson

from benchmarks.load import Connection, Turn
from benchmarks.turns import DISTRICTS, TURNS_PER_SESSION

CUSTOM_EVENT = re.compile(rb"^event: custom\r?\ndata: (.*)", re.MULTILINE)
_chance = random.Random(1)


@dataclass(frozen=True)
class Way:
    """How a run is asked for."""

    door: str
    durability: str

    def __str__(self) -> str:
        return f"{self.door}, {self.durability}"

    def new_client(self) -> Turn:
        turns = (
            (thread, number)
            for _ in itertools.count()
            for thread, number in itertools.product([uuid.uuid4()], range(1, TURNS_PER_SESSION + 1))
        )

        async def turn(connection: Connection) -> None:
            (thread, number), district = next(turns), _chance.choice(DISTRICTS)
            body = {
                "assistant_id": "turn",
                "input": {"work": f"{district} 아파트 시세"},
                "durability": self.durability,
                "if_not_exists": "create",
                # The lightest stream there is: the reply, and none of the steps.
                "stream_mode": ["custom" if self.door == "stream" else "values"],
            }
            answer = await connection.post(f"/threads/{thread}/runs/{self.door}", body)
            if self.door == "stream":
                reply = orjson.loads(event[1]) if (event := CUSTOM_EVENT.search(answer)) else {}
            else:
                reply = orjson.loads(answer).get("work") or {}
            assert reply.get("turn") == number and b"event: error" not in answer, answer[-500:]
            assert reply["data"]["real_estate_search"]["region"].endswith(district) and district in reply["bot_message"]

        return turn


WAYS = [Way(door, durability) for durability in ("exit", "async", "sync") for door in ("wait", "stream")]
