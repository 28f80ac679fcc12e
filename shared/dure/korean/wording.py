"""Figures and particles as a Korean would write them."""

import re
from typing import Literal

Particle = Literal["은", "이", "을", "과", "으로", "이에요", "이라", "이나"]
AFTER_VOWEL = {
    "은": "는",
    "이": "가",
    "을": "를",
    "과": "와",
    "으로": "로",
    "이에요": "예요",
    "이라": "라",
    "이나": "나",
}
# How a final digit, unit or letter is read aloud.
READINGS = dict(zip("0123456789%㎡LMNR", "영일이삼사오육칠팔구트터엘엠엔알", strict=True))
RIEUL = 8


def won(amount: int) -> str:
    """1395000000 is "13억 9,500만원", and 1432246 is "143만 2,246원"."""
    parts, rest = [], abs(amount)
    for unit, size in (("조", 10**12), ("억", 10**8), ("만", 10**4), ("", 1)):
        count, rest = divmod(rest, size)
        if count:
            parts.append(f"{count:,}{unit}")
    return ("-" if amount < 0 else "") + (" ".join(parts) or "0") + "원"


def about_won(amount: float) -> str:
    """Rounds to 만원, as prices are quoted."""
    return won(int(amount / 10_000 + 0.5) * 10_000 if amount >= 10_000 else round(amount))


def particle(word: str, form: Particle) -> str:
    """The form of a particle that follows `word`. A closing remark in brackets is not read aloud, and doesn't count."""
    spoken = re.sub(r"[^\w%㎡]|_", "", re.sub(r"\([^()]*\)", "", word)) or re.sub(r"\W", "", word) or "아"
    last = spoken[-1]
    if last.isascii() and last.islower():
        final = RIEUL if spoken.endswith(("l", "le")) else int(spoken.endswith(("m", "n", "ng", "p", "ck")))
    else:
        last = READINGS.get(last, last)
        final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0
    return AFTER_VOWEL[form] if final == 0 or (form == "으로" and final == RIEUL) else form


def with_particle(word: str, form: Particle) -> str:
    return word + particle(word, form)


def age(seconds: float) -> str:
    """How long ago: "12초 전", "2분 전", "3.5시간 전", "5.2일 전"."""
    if seconds < 60:
        return f"{max(1, int(seconds))}초 전"
    if seconds < 3600:
        return f"{int(seconds // 60)}분 전"
    count, unit = (seconds / 3600, "시간") if seconds < 86_400 else (seconds / 86_400, "일")
    return f"{round(count, 1):g}{unit} 전"
