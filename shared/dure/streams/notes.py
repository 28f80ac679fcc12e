"""The turns that this process supervises, and who listens to the notes on their records."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Listener = Callable[[str, bytes], bool | None]
"""Takes a field of the turn's record and its value. Returns True if the turn goes on with that value."""


class Notes:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}

    @contextmanager
    def listening(self, ticket: str, listener: Listener) -> Iterator[None]:
        self._listeners.setdefault(ticket, []).append(listener)
        try:
            yield
        finally:
            self._listeners[ticket].remove(listener)
            if not self._listeners[ticket]:
                del self._listeners[ticket]

    def tell(self, ticket: str, field: str, value: bytes) -> bool:
        """Returns whether a turn in this process goes on with the value."""
        answers = [listener(field, value) for listener in self._listeners.get(ticket, ())]
        return any(answers)
