"""Korean numerals, as amounts and dates spell them."""

import re

DIGITS = {name: value for value, name in enumerate("일이삼사오육칠팔구", 1)}
SMALL_UNITS = {"십": 10, "백": 100, "천": 1000}
NATIVE = {
    "한": 1,
    "첫": 1,
    "두": 2,
    "둘": 2,
    "세": 3,
    "셋": 3,
    "석": 3,
    "네": 4,
    "넷": 4,
    "넉": 4,
    "다섯": 5,
    "여섯": 6,
    "일곱": 7,
    "여덟": 8,
    "아홉": 9,
    "열": 10,
    "열한": 11,
    "열두": 12,
    "스무": 20,
}
# One character for one, so that positions in the folded text are positions in the original.
FULL_WIDTH = str.maketrans("０１２３４５６７８９，．／－￦＠\u3000\u00a0", "0123456789,./-₩@  ")
ANY_FULL_WIDTH = re.compile(f"[{''.join(map(chr, FULL_WIDTH))}]")


def fold(text: str) -> str:
    """Turns full-width digits and marks into ASCII ones."""
    return text.translate(FULL_WIDTH) if ANY_FULL_WIDTH.search(text) else text


def small_number(word: str) -> int:
    """The value of a numeral under ten thousand: "21", "이십일" or "두"."""
    word = "".join(word.split())
    if word.isascii() or word.isdecimal():
        return int(word)
    if word in NATIVE:
        return NATIVE[word]
    total = pending = 0
    for syllable in word:
        if syllable in SMALL_UNITS:
            total, pending = total + (pending or 1) * SMALL_UNITS[syllable], 0
        else:
            pending = pending * 10 + DIGITS[syllable]
    return total + pending
