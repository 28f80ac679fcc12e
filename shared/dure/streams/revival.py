"""A mailbox waits for its head, so a turn whose entry was deleted with its stream would block its session for good."""

from dure.streams.valkey import Valkey


async def revive_turns(valkey: Valkey) -> None:
    cursor = b"0"
    while (cursor := await valkey.run("revive", cursor)) != b"0":
        continue
