"""How a command reaches the running servers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dure.database import Pool, open_pool
from dure.embedded.home import database_url
from dure.operations.unreachable import POSTGRES_ERRORS, unusable_postgres
from dure.settings import Settings


@asynccontextmanager
async def database(settings: Settings) -> AsyncIterator[Pool]:
    try:
        pool = await open_pool(database_url(settings), size=2)
    except (*POSTGRES_ERRORS, ValueError) as error:
        raise unusable_postgres(error, settings) from None
    try:
        yield pool
    finally:
        await pool.close()
