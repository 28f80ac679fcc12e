"""The figures of one place. Reading its deals costs several times as much as tallying them, so they are held."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any

from dure.database import Connection, Pool, sql
from dure.results import Entities
from dure.team import Snapshot
from dure_teams.search.deals import scope

if TYPE_CHECKING:
    from dure_teams.search.deals.columns import Place

# More than a search covers by default, since the newest deal of some size may be older than the newest of all.
HELD_MONTHS = scope.DEFAULT_MONTHS + 3
HELD_PLACES = 256
HELD_DEALS = 1_000_000

# By database, version of the data and place, with the most recently used last.
_held: "OrderedDict[tuple[Hashable, ...], Place]" = OrderedDict()


async def figures_of(pool: Pool, snapshot: Snapshot, asked: Entities, *, in_full: bool) -> dict[str, Any]:
    where, period = [asked.get(name) for name in scope.PLACE], asked.get("period", {})
    key, figures = (pool, snapshot.version, *where), None
    if place := _held.get(key):
        _held.move_to_end(key)
    elif "from" not in period and period.get("months", 0) <= HELD_MONTHS:
        found = await _read(snapshot.db, *where, None, None, None, None, HELD_MONTHS)
        place = await asyncio.to_thread(_unpack, found, asked["region"], HELD_MONTHS)
        _hold(key, place)
    if place:
        figures = await asyncio.to_thread(_tally, place, asked, in_full)
    if figures is None:
        area = scope.area_bounds(asked.get("area"), asked["property_type"])
        when = (*scope.day_bounds(period), period.get("months", scope.DEFAULT_MONTHS))
        found = await _read(snapshot.db, *where, *area, *when)
        figures = await asyncio.to_thread(lambda: _tally(_unpack(found, asked["region"], None), asked, in_full))
    assert figures is not None, "what was read for this very search is enough for it"
    return figures


async def _read(db: Connection, *arguments: object) -> Sequence[Any]:
    # The planner expects nearly a group for each deal, and would sort them all on disk where a small hash will do.
    await db.execute("SET LOCAL enable_sort = off")
    return await db.fetch(sql(__package__, "market"), *arguments)


def _hold(key: tuple[Hashable, ...], place: "Place") -> None:
    for outdated in [other for other in _held if other[:2] != key[:2]]:
        del _held[outdated]
    if place.count <= HELD_DEALS:
        _held[key] = place
    while len(_held) > HELD_PLACES or sum(other.count for other in _held.values()) > HELD_DEALS:
        _held.popitem(last=False)


# NumPy is slow to import, so these two do that in their thread.
def _unpack(found: Sequence[Any], region: str, months: int | None) -> "Place":
    from dure_teams.search.deals.columns import Place

    return Place(found, region, months)


def _tally(place: "Place", asked: Entities, in_full: bool) -> dict[str, Any] | None:
    from dure_teams.search.deals.tally import tally

    return tally(place, asked, in_full=in_full)
