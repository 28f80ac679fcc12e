"""Reads how a question about prices is narrowed (area, period) and what it wants to see (deal type, views)."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from dure.reading import Mention, Reading
from dure_teams.search.deals.scope import DEFAULT_MONTHS, M2_PER_PYEONG, month_label, months_words

NUMBER = r"\d{1,3}(?:\.\d{1,4})?"
UNIT = r"평형|평(?![균가일생방])|㎡|m2|m²|제곱미터|평방미터|제곱|타입|[a-c]?형(?![가-힣])"
AREA = re.compile(
    rf"(?P<private>(?:전용|실평수)(?: ?면적)? ?)?(?<![\d.,])(?P<low>{NUMBER})"
    rf"(?: ?(?:{UNIT})?(?:대)? ?(?:[~\-–]|에서|부터|이상) ?(?P<high>{NUMBER}))?"
    rf"(?: ?(?P<unit>{UNIT})|(?(private)(?![\d억만천년층개])|(?!)))"
    r"(?P<tens> ?대(?![출비략]))? ?(?P<bound>이하|미만|이상|초과|넘는|까지)?",
    re.IGNORECASE,
)
# After a reply about a place, "84는?" is a size.
BARE_AREA = re.compile(
    r"(?:그럼|그러면|혹시)? ?([12]\d\d|1[5-9]|[2-9]\d) ?(?:짜리)?(?:[은는]|이?면|으?로)?(?:요| ?어때요?)?\W{0,5}"
)
LARGEST_BARE_PYEONG = 48
"""The usual flats are 49, 59 and 84㎡, or 24 and 34평."""
JUST_ABOVE = 0.001
# The same home is called 32평 or 34평.
PYEONG_SLACK = 0.08
NAMED_AREAS: dict[str, tuple[float | None, float | None]] = {
    "국평": (83, 85),
    "국민평형": (83, 85),
    "중소형": (None, 85 + JUST_ABOVE),
    "중대형": (85 + JUST_ABOVE, None),
    "소형": (None, 60 + JUST_ABOVE),
    "중형": (60 + JUST_ABOVE, 85 + JUST_ABOVE),
    "대형": (85 + JUST_ABOVE, None),
    "원룸": (None, 33 + JUST_ABOVE),
    "투룸": (33 + JUST_ABOVE, 60 + JUST_ABOVE),
}
NAMED_AREA = re.compile("|".join(NAMED_AREAS).replace("국평", "(?<!전)국평(?!균)") + "(?! ?(?:마트|병원))")
# Deals don't tell the number of rooms, so these stand for a size, in the type that most such homes are.
ROOMS = {"원룸": "단독다가구", "투룸": "연립다세대"}
ANY_AREA = re.compile(r"(?:전체|모든) ?(?:면적|평형|평수)|(?:면적|평형|평수) ?(?:상관|관계) ?없|(?:면적|평형|평수)별")

COUNTS = {"한": 1, "일": 1, "두": 2, "세": 3, "석": 3, "삼": 3, "네": 4, "여섯": 6, "육": 6}
COUNT = rf"(\d{{1,3}}|{'|'.join(COUNTS)}) ?(개월|달|년)"
RECENT = re.compile(
    rf"(?:최근|지난|요) ?(?:{COUNT}|반년)"
    rf"|(?<![\d가-힣]){COUNT}(?= ?(?:간|치|사이)| (?:동안 )?(?:시세|추이|가격|실거래|거래))"
)
YEARS = {"재작년": -2, "작년": -1, "지난해": -1, "올해": 0, "금년": 0}
MONTHS = {"지지난달": -2, "지난달": -1, "저번달": -1, "이번달": 0}
MOMENT = re.compile(
    r"(?<![\d.])(?:(?P<iso>20\d\d)[-./](?P<iso_month>\d\d?)(?!\d)"
    r"|(?P<relative>(?:지?지난|저번|이번) ?달)"
    rf"|(?:(?P<year>20\d\d|[12]\d(?=년 ?(?:\d\d? ?월|[상하]반기|\d ?분기)))년도?|(?P<year_word>{'|'.join(YEARS)}))"
    r"(?: ?(?:(?P<month>\d\d?) ?월|(?P<half>[상하])반기|(?P<quarter>[1-4]) ?분기))?"
    r"|(?P<bare>\d\d?)월(?!세))"
)
# A date that is compared with, or is about the building or the move, narrows nothing.
NO_PERIOD = re.compile(
    r" ?(?:식|생|보다|대비|에 ?비해|[이]?랑 ?비교|[와과] ?비교"
    r"|(?:이후|이전)?에? ?(?:준공|입주|지[은어]|건축|이사|만기|계약한|샀))"
)
ONWARD = re.compile(r" ?(?:부터|이후|이래)")
LONGEST_MONTHS = 360

DEAL_TYPES = {
    "sale": re.compile(r"매매|매수|매도|사려|팔[려린]"),
    "jeonse": re.compile(r"(?<!반)전[세셋새](?!가율)|전월세"),
    "monthly": re.compile(r"월[세셋]|반전세"),
}
DEAL_WORDS = {"sale": "매매", "jeonse": "전세", "monthly": "월세"}
VIEWS = {
    "trend": re.compile(
        r"추이|추세|흐름|동향|변화|변동|월별|그래프|분위기|올랐|오르[고는]|내렸|떨어졌|상승|하락"
        r"|(?:달|년|해) ?(?:보다|대비)"
    ),
    "outlook": re.compile(r"전망|오를|내릴|떨어질|앞으로"),
    "volume": re.compile(r"거래 ?(?:량|건수)(?![이가]? ?(?:가장 |제일 )?많)|몇 ?건"),
    "busiest": re.compile(r"거래(?:량|건수)?[이가]? ?(?:가장 |제일 )?(?:많|활발|잘)|많이 ?(?:거래|팔)|인기"),
    "dearest": re.compile(r"비싼|최고가|고가 |대장 ?(?:아파트|단지)|(?<![선후])순위|랭킹|높은 ?(?:곳|단지|아파트|순)"),
    "cheapest": re.compile(r"(?<!비)싼|저렴|최저가|낮은 ?(?:곳|단지|아파트|순)"),
    "latest": re.compile(r"(?:최근|마지막) ?(?:실?거래(?!량)|계약)|거래 ?(?:내역|사례)"),
    "sizes": re.compile(r"(?:면적|평형|평수)별"),
    "listings": re.compile(r"매물|호가"),
}
PLAIN_PRICE = re.compile(r"시세|가격|집값|얼마")


def read_scope(reading: Reading) -> Iterator[Mention]:
    text = reading.text
    yield from _bare_area(reading) or _area(text)
    # In a question about risk, a date is that of the lease, and 매매 and 전세 name the user's figures.
    if reading.intent == "risk_analysis":
        return
    yield from _recent(text) or _dated(text, reading.sent_at)
    if deals := {name: match for name, words in DEAL_TYPES.items() if (match := words.search(text))}:
        span = min(match.span() for match in deals.values())
        yield Mention("deal_types", list(deals), span, "·".join(DEAL_WORDS[name] for name in deals))
    if views := {name: match for name, words in VIEWS.items() if (match := words.search(text))}:
        yield Mention("views", list(views), min(match.span() for match in views.values()))
    elif "views" in reading.earlier and PLAIN_PRICE.search(text):
        yield Mention("views")


def _bare_area(reading: Reading) -> list[Mention]:
    if "region" not in reading.earlier or not (bare := BARE_AREA.fullmatch(reading.text.strip())):
        return []
    said = bare[1] + ("평" if int(bare[1]) <= LARGEST_BARE_PYEONG else "㎡")
    return [replace(mention, span=(0, len(reading.text))) for mention in _area(said)]


def _area(text: str) -> Iterator[Mention]:
    if (match := AREA.search(text)) and float(match["low"]) > 0:
        yield Mention("area", _measured(match), match.span(), match[0].strip())
    elif match := NAMED_AREA.search(text):
        low, high = NAMED_AREAS[match[0]]
        rooms = {"rooms": match[0]} if match[0] in ROOMS else {}
        yield Mention("area", {"unit": "㎡", "min": low, "max": high} | rooms, match.span(), match[0])
        if rooms:
            yield Mention("property_type", ROOMS[match[0]])
    elif match := ANY_AREA.search(text):
        yield Mention("area", span=match.span())


def _measured(match: re.Match[str]) -> dict[str, Any]:
    number, bound = float(match["low"]), match["bound"]
    in_pyeong = (match["unit"] or "") in ("평", "평형")
    top = float(match["high"] or number) + (10 if match["tens"] else JUST_ABOVE)
    low: float | None
    high: float | None
    if match["high"]:
        low, high = sorted((number, top))
    elif bound in ("이상", "초과", "넘는"):
        low, high = number if bound == "이상" else top, None
    elif bound:
        low, high = None, number if bound == "미만" else top
    elif match["tens"]:
        low, high = number, top
    elif in_pyeong:
        low, high = number * (1 - PYEONG_SLACK), number * (1 + PYEONG_SLACK)
    else:
        # 84.97㎡ is called both 84 and 85.
        low, high = int(number) - 1, int(number) + 1
    scale = M2_PER_PYEONG if in_pyeong and match["private"] else 1
    low, high = (None if end is None else round(end * scale, 3) for end in (low, high))
    # 84 and 84.0 must be one input.
    low, high = (int(end) if end is not None and end == int(end) else end for end in (low, high))
    return {"unit": "평형" if in_pyeong and not match["private"] else "㎡", "min": low, "max": high}


def _recent(text: str) -> list[Mention]:
    if not (match := RECENT.search(text)):
        return []
    count, unit = match[1] or match[3] or "6", match[2] or match[4]
    months = min((COUNTS.get(count) or int(count)) * (12 if unit == "년" else 1), LONGEST_MONTHS)
    # Twelve months are what a question without a period gets, so the two share a result.
    return [
        Mention(
            "period",
            {"months": months} if months not in (0, DEFAULT_MONTHS) else None,
            match.span(),
            f"최근 {months}개월",
        )
    ]


def _dated(text: str, sent_at: datetime) -> list[Mention]:
    now, spans, year = sent_at.year * 12 + sent_at.month - 1, list[tuple[int, int]](), None
    start = end = 0
    for match in MOMENT.finditer(text):
        if len(spans) < 2 and not NO_PERIOD.match(text, match.end()) and (months := _months(match, now, year)):
            # "작년 11월부터 2월까지" runs into the next year.
            if spans and match["bare"] and months[0] < spans[0][0] and months[0] + 12 <= now:
                months = months[0] + 12, months[1] + 12
            start, end, year = start if spans else match.start(), match.end(), months[0] // 12
            spans.append(months)
    if not spans:
        return []
    first, last = min(span[0] for span in spans), max(span[1] for span in spans)
    if len(spans) == 1 and ONWARD.match(text, end):
        last = now
    period = {"from": month_label(first), "to": month_label(max(first, min(last, now)))}
    return [Mention("period", period, (start, end), months_words(period["from"], period["to"]))]


def _months(match: re.Match[str], now: int, earlier_year: int | None) -> tuple[int, int] | None:
    """The first and last month that a date stands for."""
    if match["relative"]:
        return (now + MONTHS[match["relative"].replace(" ", "")],) * 2
    month = int(match["iso_month"] or match["month"] or match["bare"] or 1)
    if not 1 <= month <= 12:
        return None
    if match["bare"]:
        year = earlier_year or (now - month + 1) // 12
    elif match["year_word"]:
        year = now // 12 + YEARS[match["year_word"]]
    else:
        year = 2000 + int(match["iso"] or match["year"]) % 100
    if match["half"]:
        first, length = 6 * (match["half"] == "하"), 6
    elif match["quarter"]:
        first, length = 3 * int(match["quarter"]) - 3, 3
    else:
        first, length = month - 1, 1 if match["iso_month"] or match["month"] or match["bare"] else 12
    return year * 12 + first, year * 12 + first + length - 1
