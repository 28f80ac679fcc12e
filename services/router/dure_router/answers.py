"""Tells which of the offered options an answer means."""

import re
from collections.abc import Sequence
from typing import Literal

from dure_router.cues import Cues
from dure_router.memory import Option

YES = re.compile(
    r"(?:네+|넵|예|응|어|그래요?|맞아요?|맞습니다|좋아요?|ㅇㅇ|ㅇㅋ|yes|ok|그거요?|해 ?줘|해 ?주세요|\W)+", re.I
)
NO = re.compile(
    r"(?:아니[요오야]?|아뇨|아냐|ㄴㄴ|no|됐어요?|됐습니다|취소|그만|괜찮아요|괜찮습니다|둘 ?다|필요 ?없어요?|\W)+", re.I
)
LONGEST = 30


def declines(cues: Cues) -> bool:
    return len(cues.gist) <= LONGEST and bool(NO.fullmatch(cues.gist)) and any(map(str.isalpha, cues.gist))


def pick(options: Sequence[Option], cues: Cues, also: Sequence[str] = ()) -> Option | None:
    """`also` holds the answer's names in their normal form, so that "경남" finds "경상남도 고성군"."""
    if not options or len(cues.gist) > LONGEST:
        return None
    if cues.ordinal is not None:
        index = position(cues.ordinal, len(options))
        return None if index is None else options[index]
    if len(options) == 1 and YES.fullmatch(cues.gist):
        return options[0]
    words = re.findall(r"\w+", " ".join([cues.gist, *also]).lower())
    scores = [sum(_shared(word, option.label.lower()) for word in words) for option in options]
    best = max(scores)
    return options[scores.index(best)] if best and scores.count(best) == 1 else None


def position(ordinal: int | Literal["last"], count: int) -> int | None:
    if ordinal == "last":
        return count - 1
    return ordinal - 1 if 1 <= ordinal <= count else None


def _shared(word: str, label: str) -> int:
    """How much of the word's start stands in the label. Its end may be a particle, as in "서울이요"."""
    return next((size for size in range(len(word), 1, -1) if word[:size] in label), 0)
