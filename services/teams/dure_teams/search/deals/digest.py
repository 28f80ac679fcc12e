"""Turns the answer of market.sql into the data of `real_estate_search`.

The data is copied on every turn, so its tables are lists of the rows below, with sums in 만원.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dure_teams.search.deals.scope import month_label

DEAL_TYPES = ("sale", "jeonse", "monthly")
# How many rows each list keeps.
LISTS = {
    "sale": {"dearest": 5, "cheapest": 5, "busiest": 3},
    "jeonse": {"dearest": 3, "cheapest": 3, "busiest": 3},
    "monthly": {"dearest": 3, "cheapest": 3, "busiest": 3},
}
Raw = Mapping[str, Any]


class Point(NamedTuple):
    deals: int
    price: int | None
    rate: float | None
    """The price per ㎡, or the monthly rent."""


class Site(NamedTuple):
    where: str
    """The 동, after as much of its region as the searched one leaves out."""
    complex: str | None
    deals: int
    size: int | None
    price: int
    rent: int | None = None


class Latest(NamedTuple):
    day: str
    name: str
    size: int | None
    floor: int | None
    price: int
    rent: int | None = None


class Home(NamedTuple):
    """One size of one complex."""

    size: int
    sales: int
    sale: int | None
    leases: int
    jeonse: int | None
    where: str = ""
    complex: str = ""


def headline(raw: Raw) -> dict[str, Any]:
    """The figures that a comparison needs."""
    totals = {total["deal_type"]: _figures(total) for total in raw["totals"] or ()}
    ratio = raw["ratio"] | {"median": round(raw["ratio"]["median"], 4)} if raw["ratio"]["pairs"] else None
    return {kind: totals.get(kind) for kind in DEAL_TYPES} | {"jeonse_ratio": ratio}


def digest(raw: Raw, region: str, *, one_complex: bool) -> dict[str, Any]:
    data = headline(raw)
    for total in raw["totals"] or ():
        kind = total["deal_type"]
        change = raw["changes"].get(kind)
        latest = [_latest(deal) for deal in raw["latest"] if deal["deal_type"] == kind]
        data[kind] |= {
            "change": None if change is None else round(change - 1, 4),
            "step": total["step"],
            "trend": _trend(total, raw["points"]),
            "latest": latest[: 5 if one_complex else 3],
        }
        if not one_complex:
            data[kind] |= _lists(kind, raw["ranked"], region)
    if one_complex:
        data["sizes"] = sorted((_home(home) for home in raw["sizes"] or ()), key=lambda home: home[0])
    elif data["jeonse_ratio"]:
        highest = sorted(raw["highest"], key=lambda home: -home["ratio"])
        data["jeonse_ratio"]["highest"] = [[*_home(home), _where(home, region), home["complex"]] for home in highest]
    return data


def _figures(total: Raw) -> dict[str, Any]:
    low, median, high = map(round, total["prices"])
    figures = {
        "from": month_label(total["first"]),
        "to": month_label(total["last"]),
        "count": total["count"],
        "median_won": median,
        "median_won_per_m2": None if total["per_m2"] is None else round(total["per_m2"]),
        "quartiles_won": [low, high],
        "median_m2": _whole(total["size"]),
    }
    return figures | ({"median_rent_won": round(total["rent"] or 0)} if total["deal_type"] == "monthly" else {})


def _trend(total: Raw, points: list[Raw]) -> list[list[Any]]:
    rows: list[list[Any]] = [[0, None, None] for _ in range(total["first"], total["last"] + 1, total["step"])]
    for point in points:
        if point["deal_type"] == total["deal_type"]:
            rate = point["rate"] and round(point["rate"] / 10_000, 1)
            rows[point["point"]] = [point["count"], _man(point["price"]), rate]
    return rows


def _lists(kind: str, ranked: list[Raw], region: str) -> dict[str, list[list[Any]]]:
    lists = {}
    for name, length in LISTS[kind].items():
        sites = sorted((s for s in ranked if s["deal_type"] == kind and s[name] <= length), key=lambda s: s[name])
        if name != "busiest":
            # Sites with few deals are listed only if there are no others, so that the order is one of price.
            sites = [site for site in sites if site["count"] >= 3] or sites
        lists[name] = [[_where(s, region), s["complex"], s["count"], _whole(s["size"]), *_sums(s)] for s in sites]
    return lists


def _latest(deal: Raw) -> list[Any]:
    return [deal["contract_date"], deal["complex"] or deal["dong"], _whole(deal["size"]), deal["floor"], *_sums(deal)]


def _home(home: Raw) -> list[Any]:
    return [_whole(home["size"]), home["sales"], _man(home["sale"]), home["leases"], _man(home["jeonse"])]


def _where(row: Raw, region: str) -> str:
    return f"{row['region'].removeprefix(region)} {row['dong']}".lstrip()


def _sums(row: Raw) -> list[int | None]:
    return [_man(row["price"]), _man(row["rent"])] if row["rent"] else [_man(row["price"])]


def _man(won: float | None) -> int | None:
    return None if won is None else int(won / 10_000 + 0.5)


def _whole(m2: float | None) -> int | None:
    # Cut, not rounded: everyone calls 84.97㎡ "84".
    return None if m2 is None else int(round(m2, 4))
