"""Giving up on an entry."""

from dure import metrics
from dure.streams.valkey import Valkey


async def set_aside(valkey: Valkey, stream: str, data: bytes | str, reason: str) -> None:
    """Puts an entry of `stream` into `dure:dead`, and counts it."""
    await valkey.run("set_aside", stream, data, reason)
    metrics.DEAD_LETTERS.inc()
