"""Writes deals so that each counts once, however often and in whatever form it arrives."""

from collections.abc import Iterable, Iterator

from dure.database import Connection, sql
from dure.datasets import Report, teach
from dure.reading import Term
from dure_teams.search.deals.deal import Deal

PACKAGE = "dure_teams.search.deals"


async def write_deals(db: Connection, deals: Iterable[Deal]) -> Report:
    """Merges one download into the table and teaches its names. Call it within a transaction.

    Deals have no id, and equal rows of one download are separate deals. So each arriving row is paired with at most
    one stored deal that is like it, and only the rows left over are added.
    """
    await db.execute(sql(PACKAGE, "stage"))
    copied = await db.copy_records_to_table("arriving", records=deals, columns=Deal._fields)
    updated = 0
    if _rows(await db.execute(sql(PACKAGE, "find_overlap"))):
        for site in ("complex", "lot"):
            await db.execute("ANALYZE arriving, overlapping")
            updated += _rows(await db.execute(sql(PACKAGE, "pair"), site))
    added = _rows(await db.execute(sql(PACKAGE, "add_unpaired")))
    places = await db.fetch("SELECT DISTINCT region, dong, complex, property_type FROM arriving")
    await teach(db, "deals", _terms([tuple(place) for place in places]))
    await db.execute("DROP TABLE arriving, overlapping")
    return Report(added=added, updated=updated, skipped=_rows(copied) - added - updated)


def _rows(status: str) -> int:
    return int(status.rpartition(" ")[2])


def _terms(places: list[tuple[str, ...]]) -> Iterator[Term]:
    for region in {place[0] for place in places}:
        yield Term("region", region, region)
    for region, dong in {place[:2] for place in places if place[1]}:
        yield Term("dong", dong, {"region": region})
    for region, dong, name, property_type in places:
        if name:
            yield Term("complex", name, {"region": region, "dong": dong, "property_type": property_type})
