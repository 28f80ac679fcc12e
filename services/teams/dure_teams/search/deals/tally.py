"""Works the deals of a place into the figures of `real_estate_search`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from dure_teams.search.deals.grouped import Array, means, median, medians
from dure_teams.search.deals.rows import DEAL_TYPES, DEPOSIT_RATE, PAIRED_FROM, RANKED_FROM
from dure_teams.search.deals.scope import DEFAULT_MONTHS, month_label, month_number

PACKED = np.dtype(
    [
        ("price", ">i8"),
        ("rent", ">i8"),
        ("size", ">f8"),
        ("day", ">i4"),
        ("floor", ">i2"),
        ("type", ">i2"),
        ("renewal", "?"),
        ("private", "?"),
    ]
)
NO_FLOOR = -32768
TREND_POINTS = 12
LISTED = {"sale": 5, "jeonse": 3, "monthly": 3}
MOST_SIZES = 12
# A home is a site and a whole number of ㎡, kept as one number.
SIZES = 100_000

Site = tuple[str, str | None]
"""Where it is, and its complex. Houses have none, so their sites are the 동."""


@dataclass(frozen=True)
class Deals:
    """Those of one type within their period, by column."""

    first: int
    last: int
    rows: Array
    site: Array
    month: Array
    price: Array
    size: Array

    @property
    def per_m2(self) -> Array:
        return np.where(self.rows["private"], self.price / self.size, np.nan)

    @property
    def rent(self) -> Array:
        return self.rows["rent"].astype(float)


def tally(found: Sequence[Any], asked: Mapping[str, Any], *, in_full: bool) -> dict[str, Any]:
    """`found` is the answer of market.sql. Unless `in_full`, this gives only what a comparison needs."""
    found = sorted(found, key=lambda row: (row["region"], row["dong"], row["complex"] or ""))
    sites = [(f"{row['region'].removeprefix(asked['region'])} {row['dong']}".lstrip(), row["complex"]) for row in found]
    deals = _by_type(found, asked.get("period", {}))
    homes = Homes(deals, sites)
    data: dict[str, Any] = {kind: _figures(deals[kind], kind) if kind in deals else None for kind in DEAL_TYPES}
    data["jeonse_ratio"] = homes.ratio()
    if not in_full:
        return data
    one_complex = "complex" in asked
    for kind, own in deals.items():
        latest = _latest(own, sites, 5 if one_complex else 3)
        if "period" in asked and (earliest := int(own.month.min())) > own.first:
            data[kind]["earliest"] = month_label(earliest)
        data[kind] |= {"change": homes.change(kind), "latest": latest} | _trend(own, kind)
        if not one_complex:
            data[kind] |= _lists(own, sites, LISTED[kind])
    if one_complex:
        data["sizes"] = homes.sizes()
    elif data["jeonse_ratio"]:
        data["jeonse_ratio"]["highest"] = homes.highest()
    return data


def _by_type(found: Sequence[Any], period: Mapping[str, Any]) -> dict[str, Deals]:
    rows = np.frombuffer(b"".join(row["packed"] for row in found), PACKED)
    site = np.repeat(np.arange(len(found)), [len(row["packed"]) // PACKED.itemsize for row in found])
    month = rows["day"].astype("datetime64[D]").astype("datetime64[M]").astype(int) + 1970 * 12
    deals = {}
    for number, kind in enumerate(DEAL_TYPES):
        if (own := rows["type"] == number).any():
            last = month_number(period["to"]) if "to" in period else int(month[own].max())
            first = month_number(period["from"]) if "to" in period else last - period.get("months", DEFAULT_MONTHS) + 1
            at = np.flatnonzero(own & (month >= first))
            kept = rows.take(at)
            price, size = kept["price"].astype(float), kept["size"].astype(float)
            deals[kind] = Deals(first, last, kept, site[at], month[at], price, size)
    return deals


def _figures(deals: Deals, kind: str) -> dict[str, Any]:
    low, middle, high = (round(float(price)) for price in np.percentile(deals.price, (25, 50, 75)))
    per_m2 = median(deals.per_m2)
    figures = {
        "from": month_label(deals.first),
        "to": month_label(deals.last),
        "count": len(deals.price),
        "median_won": middle,
        "median_won_per_m2": None if per_m2 is None else round(per_m2),
        "quartiles_won": [low, high],
    }
    return figures | ({"median_rent_won": round(median(deals.rent) or 0)} if kind == "monthly" else {})


def _trend(deals: Deals, kind: str) -> dict[str, Any]:
    """Each point is `step` months."""
    step = (deals.last - deals.first) // TREND_POINTS + 1
    point, count = (deals.month - deals.first) // step, (deals.last - deals.first) // step + 1
    rates = medians(point, deals.rent if kind == "monthly" else deals.per_m2, count) / 10_000
    columns = np.bincount(point, minlength=count), medians(point, deals.price, count), rates
    rows = [[int(n), _man(p), None if np.isnan(r) else round(float(r), 1)] for n, p, r in zip(*columns, strict=True)]
    return {"step": step, "trend": rows}


def _latest(deals: Deals, sites: list[Site], length: int) -> list[list[Any]]:
    day = deals.rows["day"].astype(int)
    recent = np.flatnonzero(day >= np.sort(day)[-length:][0])
    # Ties are broken by every column that is shown, so that the order of rows in the table can't matter.
    columns = deals.rent, deals.rows["floor"], deals.size, deals.site, -deals.price, -day
    rows = []
    for at in recent[np.lexsort([column[recent] for column in columns])][:length]:
        (where, name), deal = sites[deals.site[at]], deals.rows[at]
        floor = None if deal["floor"] == NO_FLOOR else int(deal["floor"])
        date = str(np.datetime64(int(day[at]), "D"))
        rows.append([date, name or where, _whole(deal["size"]), floor, *_sums(deal["price"], deal["rent"])])
    return rows


def _lists(deals: Deals, sites: list[Site], length: int) -> dict[str, list[list[Any]]]:
    counts = np.bincount(deals.site, minlength=len(sites))
    price, rent = (medians(deals.site, values, len(sites)) for values in (deals.price, deals.rent))
    size, cost = means(deals.site, deals.size, len(sites)), price * DEPOSIT_RATE + rent * 12
    ranked = np.flatnonzero(counts >= (RANKED_FROM if counts.max() >= RANKED_FROM else 1))

    def top(among: Array, order: Array, length: int) -> list[list[Any]]:
        best = among[np.argsort(order[among], kind="stable")][:length]
        return [[*sites[at], int(counts[at]), _whole(size[at]), *_sums(price[at], rent[at])] for at in best]

    return {
        "dearest": top(ranked, -cost, length),
        "cheapest": top(ranked, cost, length),
        "busiest": top(np.flatnonzero(counts), -counts, 3),
    }


class Homes:
    """Like with like: the sales and jeonse leases of each size in each complex."""

    def __init__(self, deals: dict[str, Deals], sites: list[Site]) -> None:
        named = np.array([name is not None for _, name in sites], dtype=bool)
        own = {kind: deals[kind] for kind in ("sale", "jeonse") if kind in deals}
        usable = {kind: named[d.site] & (d.size < SIZES) for kind, d in own.items()}
        keys = {kind: d.site[usable[kind]] * SIZES + d.size[usable[kind]].astype(int) for kind, d in own.items()}
        self._sites, self._keys = sites, np.unique(np.concatenate([np.empty(0, int), *keys.values()]))
        count = len(self._keys)
        self._counts = dict.fromkeys(DEAL_TYPES, np.zeros(count, int))
        self._prices = dict.fromkeys(DEAL_TYPES, np.full(count, np.nan))
        self._changes: dict[str, float | None] = {}
        for kind, d in own.items():
            home, price = np.searchsorted(self._keys, keys[kind]), d.price[usable[kind]]
            price[price == 0] = np.nan
            late, new = d.month[usable[kind]] * 2 > d.first + d.last, ~d.rows["renewal"][usable[kind]]
            # The law caps a renewal's rise, so renewals count only where there is no new lease.
            counted = new | (np.bincount(home[new], minlength=count) == 0)[home]
            self._counts[kind] = np.bincount(home[counted], minlength=count)
            self._prices[kind] = medians(home[counted], price[counted], count)
            after, before = (means(home[half], price[half], count) for half in (late, ~late))
            self._changes[kind] = median(after / before)
        self._ratios = self._prices["jeonse"] / self._prices["sale"]

    def change(self, kind: str) -> float | None:
        """From the first half of the period to the second."""
        change = self._changes.get(kind)
        return None if change is None else round(change - 1, 4)

    def ratio(self) -> dict[str, Any] | None:
        if (middle := median(self._ratios)) is None:
            return None
        pairs = int((~np.isnan(self._ratios)).sum())
        return {"pairs": pairs, "median": round(middle, 4), "from_80": int((self._ratios >= 0.8).sum())}

    def sizes(self) -> list[list[Any]]:
        busiest = np.argsort(-(self._counts["sale"] + self._counts["jeonse"]), kind="stable")[:MOST_SIZES]
        return sorted((self._row(at) for at in busiest), key=lambda row: row[0])

    def highest(self) -> list[list[Any]]:
        paired = ~np.isnan(self._ratios)
        solid = paired & (np.minimum(self._counts["sale"], self._counts["jeonse"]) >= PAIRED_FROM)
        among = np.flatnonzero(solid if solid.any() else paired)
        best = among[np.argsort(-self._ratios[among], kind="stable")][:3]
        return [[*self._row(at), *self._sites[self._keys[at] // SIZES]] for at in best]

    def _row(self, at: Any) -> list[Any]:
        sale, jeonse = ([int(self._counts[kind][at]), _man(self._prices[kind][at])] for kind in ("sale", "jeonse"))
        return [int(self._keys[at] % SIZES), *sale, *jeonse]


def _sums(price: float, rent: float) -> list[int | None]:
    return [_man(price), _man(rent)] if rent else [_man(price)]


def _man(won: float) -> int | None:
    return None if np.isnan(won) else int(won / 10_000 + 0.5)


def _whole(m2: float) -> int | None:
    # Cut, not rounded: everyone calls 84.97㎡ "84".
    return None if np.isnan(m2) else int(round(m2, 4))
