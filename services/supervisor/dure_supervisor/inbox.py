"""Where teams and commands wake the turns that this supervisor owns."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dure.runtime import Runtime
from dure.streams import names
from dure.streams.valkey import follow

Listener = Callable[[str, bytes], None]
"""Takes a field of the turn's record and its value."""


class Inbox:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._stream = runtime, names.inbox(runtime.name)
        self._listeners = defaultdict[bytes, list[Listener]](list)
        self._read_up_to = self._trimmed_up_to = b"0-0"

    @contextmanager
    def listening(self, ticket: str, listener: Listener) -> Iterator[None]:
        key = ticket.encode()
        self._listeners[key].append(listener)
        try:
            yield
        finally:
            self._listeners[key].remove(listener)
            if not self._listeners[key]:
                del self._listeners[key]

    async def read(self) -> None:
        async for entries in follow(self._runtime.valkey.url, self._stream, self._read_up_to):
            for self._read_up_to, data in entries:
                # {"ticket":"…","field":"…","value":…}, as lua/lib/notes.lua writes it. The value is parsed once, later.
                parts = data.split(b'"', 10)
                for listener in self._listeners.get(parts[3], ()):
                    listener(parts[7].decode(), parts[10][1:-1])
            await asyncio.sleep(0)

    async def trim(self) -> None:
        if (read := self._read_up_to) != self._trimmed_up_to:
            milliseconds, count = map(int, read.split(b"-"))
            await self._runtime.valkey.call("XTRIM", self._stream, "MINID", f"{milliseconds}-{count + 1}")
            self._trimmed_up_to = read
