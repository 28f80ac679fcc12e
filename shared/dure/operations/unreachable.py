"""What a command says of a server that it can't use. It imports no Valkey client, which most commands never need."""

import asyncpg

from dure.errors import UNREADABLE_URL, DureError
from dure.settings import Settings

START = "Start `dure up` or `dure servers` first."
POSTGRES_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError)


def unusable_postgres(error: Exception, settings: Settings) -> DureError:
    cause = UNREADABLE_URL if isinstance(error, ValueError) else str(error) or "no answer"
    hint = "Check DURE_DATABASE_URL." if settings.database_url else START
    return DureError(f"Can't use PostgreSQL: {cause}. {hint}")
