"""How a command reaches the running servers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from dure.database import Pool, open_pool
from dure.embedded.home import database_url
from dure.errors import DureError
from dure.settings import Settings


@asynccontextmanager
async def database(settings: Settings) -> AsyncIterator[Pool]:
    try:
        pool = await open_pool(database_url(settings), size=2)
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        hint = "Check DURE_DATABASE_URL." if settings.database_url else "Start `dure up` or `dure servers` first."
        raise DureError(f"Can't reach PostgreSQL: {error or 'no answer'}. {hint}") from None
    try:
        yield pool
    finally:
        await pool.close()
