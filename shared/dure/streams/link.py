"""Sends a batch of commands over a connection that redis-py has opened, and reads all their answers at once.

redis-py reads an answer at a time through several coroutines, which costs more than most commands do.
"""

import asyncio
from collections.abc import Iterable
from typing import Any, cast

import hiredis
from redis.asyncio.connection import AbstractConnection, BaseParser  # type: ignore[attr-defined]

Argument = str | bytes | int | float
Command = tuple[Argument, ...]
ANSWER_SECONDS = 10
INCOMPLETE = object()


class Link(asyncio.Protocol):
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._reader = hiredis.Reader(replyError=BaseParser.parse_error, notEnoughData=INCOMPLETE)
        self._answers: list[Any] = []
        self._expected = 0
        self._whole: asyncio.Future[None] | None = None
        transport.set_protocol(self)

    @classmethod
    async def over(cls, connection: AbstractConnection) -> "Link":
        async with asyncio.timeout(ANSWER_SECONDS):
            await connection.connect()  # type: ignore[no-untyped-call]
        return cls(cast(Any, connection)._writer.transport)

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    async def exchange(self, commands: Iterable[Command]) -> list[Any]:
        """An error from the server is an answer. After anything that is raised, the link is of no more use."""
        loop, packed = asyncio.get_running_loop(), list(map(hiredis.pack_command, commands))  # type: ignore[arg-type]
        self._answers, self._expected, self._whole = [], len(packed), loop.create_future()
        self._transport.write(b"".join(packed))
        timer = loop.call_later(ANSWER_SECONDS, self._fail, TimeoutError())
        try:
            await self._whole
        finally:
            timer.cancel()
        return self._answers

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while (answer := self._reader.gets()) is not INCOMPLETE:
            self._answers.append(answer)
        if len(self._answers) >= self._expected and self._whole and not self._whole.done():
            self._whole.set_result(None)

    def connection_lost(self, error: Exception | None) -> None:
        self._fail(ConnectionError(str(error or "the connection was closed")))

    def _fail(self, error: Exception) -> None:
        if self._whole and not self._whole.done():
            self._whole.set_exception(error)
