"""How a command that writes is stopped."""

import asyncio
import signal
from collections.abc import Coroutine
from typing import Any


def run_cancellably(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM cancels the work as Ctrl-C does, so that its transaction is rolled back and no draft is left."""
    before = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        asyncio.run(work)
    finally:
        signal.signal(signal.SIGTERM, before)
