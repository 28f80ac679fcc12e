"""A small HTTP load generator. It shares two cores with what it measures, so it speaks HTTP/1.1 itself."""

import asyncio
import contextlib
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import httptools
import orjson


class Connection(asyncio.Protocol):
    """One keep-alive connection to a port on loopback, with one request at a time."""

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._body: list[bytes] = []
        self._answer: asyncio.Future[tuple[int, bytes]] | None = None

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("the server closed the connection"))

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body.append(body)

    def on_message_complete(self) -> None:
        body, self._body = b"".join(self._body), []
        if self._answer and not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), body))

    async def post(self, path: str, json: Any) -> bytes:
        body = orjson.dumps(json)
        head = (
            f"POST {path} HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-type: application/json\r\ncontent-length: {len(body)}"
        )
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(head.encode() + b"\r\n\r\n" + body)
        async with asyncio.timeout(180):
            status, answer = await self._answer
        if status != 200:
            raise AssertionError(f"HTTP {status}: {answer[:300]!r}")
        return answer


Turn = Callable[[Connection], Awaitable[None]]
"""Takes the next turn of one client, and raises if its reply is wrong."""
NewClient = Callable[[], Turn]


@dataclass(frozen=True)
class Figures:
    latencies: list[float]
    seconds: float

    @property
    def per_second(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def median_ms(self) -> float:
        return statistics.median(self.latencies) * 1000

    @property
    def p99_ms(self) -> float:
        return sorted(self.latencies)[int(len(self.latencies) * 0.99)] * 1000


async def closed_loop(port: int, new_client: NewClient, clients: int, seconds: float) -> Figures:
    """Each client sends its next turn as soon as it has the last reply."""
    latencies: list[float] = []

    async def client() -> None:
        connection, turn = await Connection.open(port), new_client()
        with contextlib.closing(connection.transport):
            while (sent := time.perf_counter()) < started + seconds:
                await turn(connection)
                latencies.append(time.perf_counter() - sent)

    started = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(clients)))
    return Figures(latencies, time.perf_counter() - started)


async def open_loop(port: int, new_client: NewClient, per_second: float, seconds: float) -> Figures:
    """Turns arrive at random, whatever the replies do. Latency counts from when a turn was due."""
    latencies: list[float] = []
    idle = [(await Connection.open(port), new_client()) for _ in range(32)]

    async def take_turn(due: float) -> None:
        connection, turn = idle.pop(0) if idle else (await Connection.open(port), new_client())
        await turn(connection)
        latencies.append(time.perf_counter() - due)
        idle.append((connection, turn))

    chance, started = random.Random(1), time.perf_counter()
    async with asyncio.TaskGroup() as turns:
        due = started
        while (due := due + chance.expovariate(per_second)) < started + seconds:
            await asyncio.sleep(due - time.perf_counter())
            turns.create_task(take_turn(due))
    for connection, _ in idle:
        connection.transport.close()
    return Figures(latencies, seconds)
