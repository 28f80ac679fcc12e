"""The notifier service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dure.background import every
from dure.embedded.home import Home, listening_url
from dure.errors import DureError
from dure.runtime import Runtime
from dure.settings import Settings
from dure.streams.valkey import Valkey
from dure.web import listen, serving
from dure_notifier.app import build_app
from dure_notifier.edge import Edge
from dure_notifier.guard import is_loopback


@asynccontextmanager
async def serve(runtime: Runtime) -> AsyncIterator[None]:
    settings = runtime.settings
    _check_exposure(settings)
    valkey = Valkey(runtime.valkey.url, patient=False)
    edge = Edge(runtime, valkey)
    await edge.feed.start_from_now()
    async with (
        every(0.1, edge.feed.read_events, at_once=True),
        every(0.2, edge.feed.read_erasures, at_once=True),
        every(0.25, edge.health.database_problem),
        serving(build_app(edge), listen(settings.host, settings.port, "DURE_PORT")),
    ):
        home = Home.of(settings)
        if not (settings.redis_url and settings.database_url) and (addresses := home.addresses()):
            home.save(addresses.model_copy(update={"http_url": listening_url(settings)}))
        try:
            yield
        finally:
            edge.feed.end_lasting()  # Those who wait for one turn still get it.
    await valkey.close()


def _check_exposure(settings: Settings) -> None:
    if settings.auth_secret and settings.auth_jwks_url:
        raise DureError("Set DURE_AUTH_SECRET or DURE_AUTH_JWKS_URL, not both.")
    if not (is_loopback(settings.host) or settings.auth_secret or settings.auth_jwks_url or settings.auth_gateway):
        raise DureError(
            f"DURE_HOST={settings.host} would let anyone on the network read every conversation. Set DURE_AUTH_SECRET "
            "or DURE_AUTH_JWKS_URL, or DURE_AUTH_GATEWAY=true if a gateway in front of dure does the authentication."
        )
