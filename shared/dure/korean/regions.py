"""Korea's 시도 and 시군구. A region is its full name, such as "경기도 성남시 분당구"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

# Districts that were renamed, or moved to another 시도.
FORMER = {
    "경상북도 군위군": "대구광역시 군위군",
    "인천광역시 남구": "인천광역시 미추홀구",
    "경기도 여주군": "경기도 여주시",
    "충청남도 당진군": "충청남도 당진시",
}
# Districts that were redrawn in 2026. Older deals keep their names, and the API knows only their successors.
REDRAWN = {
    "인천광역시 중구": ("인천광역시 제물포구", "인천광역시 영종구"),
    "인천광역시 동구": ("인천광역시 제물포구",),
    "인천광역시 서구": ("인천광역시 서해구", "인천광역시 검단구"),
}
# These two merged in 2026. People still ask about one or the other, so each stays a region under its old name.
MERGED = dict.fromkeys(("전남광주통합특별시", "광주특별시", "전남광주"), ("광주광역시", "전라남도"))
# Everyday names that follow from no rule.
NICKNAMES = {
    "일산": ("경기도 고양시 일산동구", "경기도 고양시 일산서구"),
    "마산": ("경상남도 창원시 마산합포구", "경상남도 창원시 마산회원구"),
    "울릉도": ("경상북도 울릉군",),
    "강화도": ("인천광역시 강화군",),
    "거제도": ("경상남도 거제시",),
}


class _Table(NamedTuple):
    codes: dict[str, str]
    provinces: dict[str, str]
    """The 시도 that each of their names stands for."""


@cache
def _table() -> _Table:
    table, province, prefix, city = _Table({}, {}), "", "", ""
    for line in (files("dure.korean") / "regions.txt").read_text("utf-8").splitlines():
        if line[0].isdigit():
            prefix, province, *others = line.split()
            table.codes[province] = prefix
            table.provinces.update(dict.fromkeys([province, *others], province))
        elif line[0] == " ":
            for code, within, name in re.findall(r"(\d+)(\+?)(\S+)", line):
                city = city if within else name
                table.codes[f"{province} {city} {name}" if within else f"{province} {name}"] = prefix + code
    return table


def contains(outer: str, inner: str) -> bool:
    """Whether one region is the other, or holds it."""
    return inner == outer or inner.startswith(outer + " ")


@cache
def spellings() -> Mapping[str, tuple[str, ...]]:
    """Each one-word name, full, short or former, with the regions that it may mean."""
    table, found = _table(), defaultdict[str, list[str]](list)
    for name, province in table.provinces.items():
        found[name].append(province)
    for region in table.codes:
        for name in _names(region):
            # "제주" alone is the island, not the city on it.
            if not any(contains(other, region) for other in found[name]):
                found[name].append(region)
    for former, region in FORMER.items():
        if region not in found[name := former.split()[-1]]:
            found[name].append(region)
    return {name: tuple(regions) for name, regions in found.items()} | MERGED | NICKNAMES


def _names(region: str) -> Iterator[str]:
    *outer, name = region.split()
    if outer:
        yield name
        if len(name) > 2:
            yield name[:-1]


def narrow(outer: str, name: str) -> tuple[str, ...]:
    """The regions that `name` may mean when it follows `outer`, as in "부산 중구"."""
    moved = [now for former, now in FORMER.items() if contains(outer, former)]
    return tuple(region for region in spellings().get(name, ()) if contains(outer, region) or region in moved)


@lru_cache(maxsize=32_768)
def split_address(address: str) -> tuple[str, str]:
    """Splits the 시군구 column of the ministry's files into a region and a 동, 읍 or 면, which may be empty.

    A 시도 or 시군구 that the table doesn't know is kept as it is written.
    """
    words = address.split()
    if not words:
        return "", ""
    region = _table().provinces.get(words[0], words[0])
    rest = words[1:]
    if region in MERGED and rest:
        region = next((half for half in MERGED[region] if narrow(half, rest[0])), region)
    while rest and rest[0].endswith(("시", "군", "구")):
        name = rest.pop(0)
        if _table().provinces.get(name) != region:
            region = _joined().get(f"{region} {name}", f"{region} {name}")
    return FORMER.get(region, region), rest[0] if rest else ""


@cache
def _joined() -> dict[str, str]:
    """Older files write "성남시 분당구" as "성남분당구"."""
    levels = [region.split() for region in _table().codes if region.count(" ") == 2]
    return {f"{do} {name}{gu}": f"{do} {si} {gu}" for do, si, gu in levels for name in (si, si[:-1])}


def canonical_region(address: str) -> str:
    """The region in which an address lies: "강원도 춘천시 퇴계동" is in "강원특별자치도 춘천시"."""
    return split_address(address)[0]


def find_regions(name: str) -> tuple[str, ...]:
    """Every region that a name such as "강남", "중구" or "성남 분당구" may mean."""
    first, *rest = name.split() or [""]
    regions = spellings().get(first, ())
    for word in rest:
        regions = tuple(inner for outer in regions for inner in narrow(outer, word))
    return regions


def district_codes(region: str) -> dict[str, str]:
    """The five-digit codes that the ministry's API takes for a region, each with the 시군구 that it stands for."""
    wanted, codes = REDRAWN.get(region, (region,)), _table().codes
    inside = {name: codes[name] for name in codes if name not in REDRAWN and any(contains(w, name) for w in wanted)}
    return {code: name for name, code in inside.items() if not any(o.startswith(name + " ") for o in inside)}


def short_name(region: str) -> str:
    """As people say it: "서울 강남구", "성남시 분당구"."""
    province, *rest = region.split()
    if len(rest) > 1:
        return " ".join(rest)
    names = [name for name, full in _table().provinces.items() if full == province]
    return f"{min(names, key=len)} {rest[0]}" if rest and names else region
