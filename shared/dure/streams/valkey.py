"""A connection to Valkey on which the commands of all running turns share round trips."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import hiredis
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, ResponseError

from dure.batching import Batcher
from dure.errors import DureError
from dure.outages import ServerDown, is_outage, patiently

Argument = str | bytes | int | float
# A blocking read has to return well within the time that any answer may take.
BLOCK_MS = 2000
ANSWER_SECONDS = 10
INCLUDE = re.compile(r"^--#include (\w+)\n", re.M)


@dataclass(frozen=True)
class Script:
    text: str
    sha: str


@cache
def script(name: str) -> Script:
    """lua/<name>.lua, with each `--#include other` replaced by lua/lib/<other>.lua."""
    folder = files("dure.streams") / "lua"
    text = (folder / f"{name}.lua").read_text("utf-8")
    text = INCLUDE.sub(lambda match: (folder / "lib" / f"{match[1]}.lua").read_text("utf-8"), text)
    return Script(text, hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest())


def connect(url: str) -> AbstractConnection:
    try:
        pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None, socket_connect_timeout=2)
    except ValueError as error:
        raise DureError(f"DURE_REDIS_URL is wrong: {error}") from None
    connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
    return connection


class Valkey:
    """`call` and `run` wait out an outage, so what they send is idempotent. With `patient=False` they raise instead."""

    def __init__(self, url: str, *, patient: bool = True) -> None:
        self.url = url
        self._patient = patient
        self._connection = connect(url)
        self._batcher = Batcher(self._send)

    async def call(self, *command: Argument) -> Any:
        try:
            return await self._batcher(command)
        except ServerDown:
            # Without patience there is still one more try, since an idle connection may have died unnoticed.
            return await (patiently(lambda: self._batcher(command)) if self._patient else self._batcher(command))

    async def run(self, name: str, *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script(name).sha, 0, *arguments)
        except NoScriptError:
            return await self.call("EVAL", script(name).text, 0, *arguments)

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    async def _send(self, commands: list[tuple[Argument, ...]]) -> Sequence[Any]:
        answers: list[Any] = []
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                packed = b"".join(map(hiredis.pack_command, commands))  # type: ignore[arg-type]
                await self._connection.send_packed_command(packed, check_health=False)
                for _ in commands:
                    try:
                        answers.append(await self._connection.read_response())
                    except ResponseError as error:
                        # A primary that became a replica, or is out of memory or disk, is as good as away.
                        if is_outage(error) or re.match("(OOM|MISCONF|BUSY) |command not allowed when", str(error)):
                            raise ServerDown(str(error)) from error
                        answers.append(error)
        except BaseException as error:
            await self.close()
            if not is_outage(error):
                raise
            down = ServerDown(f"Valkey: {str(error) or 'no answer'}")
            down.__cause__ = error
            answers += [down] * (len(commands) - len(answers))
        return answers


async def follow(url: str, stream: str, after: bytes) -> AsyncIterator[list[tuple[bytes, bytes]]]:
    """Yields the ids and bodies of a stream's new entries in batches, for ever, across outages."""
    valkey = Valkey(url)
    try:
        while True:
            if found := await valkey.call("XREAD", "COUNT", 512, "BLOCK", BLOCK_MS, "STREAMS", stream, after):
                entries = found[0][1]
                after = entries[-1][0]
                yield [(entry_id, fields[1]) for entry_id, fields in entries]
    finally:
        await valkey.close()


def as_dict(flat: Sequence[bytes]) -> dict[str, bytes]:
    return {flat[at].decode(errors="replace"): flat[at + 1] for at in range(0, len(flat), 2)}


async def entries(valkey: Valkey, stream: str) -> AsyncIterator[tuple[bytes, dict[str, bytes]]]:
    """Every entry of a stream, a page at a time."""
    start = b"-"
    while page := await valkey.call("XRANGE", stream, start, "+", "COUNT", 500):
        for entry_id, fields in page:
            yield entry_id, as_dict(fields)
        start = b"(" + page[-1][0]
