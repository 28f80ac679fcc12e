"""A typed client for dure. Replies and events are the models of `dure.messages` and `dure.events`."""

from dure.client.blocking import Client
from dure.client.core import AsyncClient
from dure.client.door import EventsLost, Unavailable
from dure.errors import Refusal

__all__ = ["AsyncClient", "Client", "EventsLost", "Refusal", "Unavailable"]
