"""Connections for commands that must not wait for a server, or must not migrate it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
from redis.exceptions import RedisError

from dure.database import Connection
from dure.embedded.home import database_url, redis_url
from dure.errors import DureError
from dure.outages import ServerDown
from dure.settings import Settings
from dure.streams.valkey import Valkey

START = "Start `dure up` or `dure servers` first."
POSTGRES_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError)


@asynccontextmanager
async def open_valkey(settings: Settings) -> AsyncIterator[Valkey]:
    valkey = Valkey(redis_url(settings), patient=False)
    try:
        await valkey.call("PING")
        yield valkey
    except (ServerDown, RedisError) as error:
        hint = "Check DURE_REDIS_URL." if settings.redis_url else START
        raise DureError(f"Can't use Valkey: {str(error).removeprefix('Valkey: ').rstrip('.')}. {hint}") from None
    finally:
        await valkey.close()


@asynccontextmanager
async def open_postgres(settings: Settings) -> AsyncIterator[Connection]:
    try:
        db = await asyncpg.connect(database_url(settings), timeout=5)
    except (*POSTGRES_ERRORS, ValueError) as error:
        # The text of a ValueError can quote a piece of the password.
        cause = "the URL can't be read" if isinstance(error, ValueError) else str(error) or "no answer"
        hint = "Check DURE_DATABASE_URL." if settings.database_url else START
        raise DureError(f"Can't use PostgreSQL: {cause}. {hint}") from None
    try:
        yield db
    finally:
        db.terminate()
