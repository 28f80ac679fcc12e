"""What the form of a Korean message tells, whatever it is about: pointing back, correcting, counting, asking."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from dure.korean.morphemes import Morpheme, morphemes

Span = tuple[int, int]

SHORT = 80
"""A longer message tells a story of its own. It is searched for no cue but the wish for fresh data."""
EDGE = 300
"""A request stands at the start or the end of a long message, so only this much of each is routed on."""

NOISE = re.compile(r"\b(?=[a-f-]{0,40}\d)[0-9a-f][0-9a-f-]{11,}(?![0-9a-z])", re.I)
REFRESH = re.compile(
    r"최신 ?(?:으로|[걸거것] ?으?로|(?:데이터|자료|정보|기준|버전)으?로)(?! ?(?:정렬|나열))"
    r"|새 ?(?:데이터|자료)로|새로 ?(?:고침|(?:다시 ?)?(?:검색|조회|찾아|불러|가져|알아))|캐시 ?(?:말고|없이|쓰지 ?말고)"
    r"|^refresh$",
    re.I,
)
AGAIN = re.compile(
    r"(?:다시|한 ?번|더|또|재시도|방금|아까|그?[거것걸]|좀"
    r"|말해|알려|보여|검색|조회|찾아|해|줘|봐|주세요|줄래|부탁|요|[\W_])*"
)
ONCE_MORE = re.compile("다시|재시도|번 ?더")
CORRECTION = re.compile(
    r"(?<![지치하])(?<!지 )말고"
    r"|(?:[이가] ?)?(?<!뿐)(?<!뿐 )(?<!뿐만)(?<!뿐만 )(?<!뿐만이 )아니(?:라|고)(?![요고서면는])"
)
INTERJECTIONS = re.compile(r"(?:(?:아니[요야]?|아뇨|아|음|근데|그럼|그|ㄴㄴ)[ ,.]+)*")
AMENDMENT = re.compile(
    r"말고|아니라|아니고|정정|수정|바꿔|바꾸|변경|고쳐|고칠|잘못 ?(?:말|적|썼|입력|됐|되었)|틀렸|틀려"
    r"|사실은|빠졌|빠뜨|깜빡|추가(?:해|할|로)|넣어 ?[줘주]|빼 ?[줘주]|처음부터|^아[ ,]+(?:참|맞다|그리고)|생각해 ?보니"
)
CONNECTIVE = re.compile(r"^(?:아[ ,]+)?(?:그럼|그러면|그렇다면|그리고|이번엔|이번에는|그중|그 중|만약)(?!에도)")
ORDINALS = dict(
    zip(["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"], range(1, 11), strict=True)
) | {"둘": 2, "셋": 3, "넷": 4}
ORDINAL = re.compile(
    rf"(?<![가-힣\d])({'|'.join(ORDINALS)}|\d{{1,2}}) ?(?:번 ?[째쨰재]|째)(?! ?(?:달|주|날|해|집|계약|갱신))"
    r"|^(?:그럼 ?|그 ?중 ?)?(\d{1,2}) ?(?:번(?![지호])|\.?$)"
    r"|(맨 ?위|맨 ?처음|맨 ?앞)|(마지막|맨 ?아래|맨 ?끝|맨 ?밑)(?!으로)"
)
OPENS = re.compile(r"(?:.*(?:중에?서?|에서|말고|아니라?|그럼|그러면|그리고|아까|방금|위|그|[,.]) ?)?")
STANDS_ALONE = re.compile(r" ?(?:[거것꺼걸건게]|[은는이가을를도로요]{0,2}\W*$|[은는을를도로] )")
REQUEST = re.compile(
    r"[?？]|(?:줘|줘요|주세요|주실래요|줄래|봐|봐요|까|까요|나요|가요|는지요|궁금해요?|궁금합니다|얼마\w{0,3}|뭐\w{0,3}|어때요?)\W{0,9}$"
)
FRAGMENT = re.compile(r"(?:[은는면]|어때|으?로 ?(?:바꿔|하면|해)\w{0,3}(?: ?줘)?)요?\W{0,9}$")
COMPLAINT = re.compile(r"(?<![가-힣])(?:못 ?|안 )[가-힣]")
"""It tells of something that didn't happen, which is more than a change of one figure."""
QUOTATION = re.compile(r"[:：\n]\s?\S.{8}|[한없있된진는]다[.\"'”’ ]{0,9}$")

MAYBE_POINTER = re.compile("관련|해당|방금|앞|아까|거기|여기|저기|(?<![가-힣])[그이저위요]")
POINTING_PRONOUNS = frozenset(
    ["그거", "이거", "저거", "요거", "그것", "이것", "저것", "거기", "여기", "저기", "그곳", "이곳", "그쪽", "그중"]
)
DETERMINERS = frozenset(["그", "이", "저", "해당", "위"])
POINTING_WORDS = frozenset(["방금", "아까", "앞서"])
POINTING_NOUNS = frozenset(["관련", "해당", "이전", "위", "앞"])

# Most messages hold no cue, which one search tells.
MAYBE_CUE = re.compile(
    "|".join(cue.pattern for cue in (REFRESH, ONCE_MORE, MAYBE_POINTER, CONNECTIVE, CORRECTION, ORDINAL)), re.I
)


@dataclass(frozen=True)
class Cues:
    gist: str
    """The message on one line, without ids and without the middle of a long one."""
    refresh: tuple[Span, ...] = ()
    """Where it asks for fresh data."""
    again: bool = False
    """It says no more than "once again", or "with fresh data"."""
    pointer: bool = False
    connective: bool = False
    """It opens with a word such as "그럼"."""
    correction: int | None = None
    """Where the rejected part ends, in the message."""
    ordinal: int | Literal["last"] | None = None
    pointed_noun: str | None = None
    """The "모델" of "그 모델": it stands for something earlier, and names nothing itself."""
    spans: tuple[Span, ...] = ()
    """Where the cues stand in the message."""

    @property
    def links_back(self) -> bool:
        return self.pointer or self.connective or self.correction is not None


def read_cues(message: str) -> Cues:
    gist = gist_of(message)
    if len(message) <= SHORT and not MAYBE_CUE.search(message):
        return Cues(gist)
    asks = REFRESH.finditer(message, max(0, len(message) - EDGE))
    refresh = tuple(found.span() for found in asks if not QUOTATION.search(message, 0, found.end()))
    if len(message) > SHORT:
        return Cues(gist, refresh, spans=refresh)
    pointers = _pointers(morphemes(message)) if MAYBE_POINTER.search(message) else []
    connective, correction, ordinal = CONNECTIVE.search(message), CORRECTION.search(message), ORDINAL.search(message)
    if correction and not (message[: correction.start()].strip() and message[correction.end() :].strip(" .?!")):
        correction = None
    if correction and QUOTATION.search(message):
        correction = None  # Quoted text corrects nothing that was said here.
    if ordinal and not (OPENS.fullmatch(message, 0, ordinal.start()) or STANDS_ALONE.match(message, ordinal.end())):
        ordinal = None  # "월세를 두 번째 밀렸어요" counts something else.
    says_again = bool(refresh) or bool(ONCE_MORE.search(message))
    return Cues(
        gist,
        refresh=refresh,
        again=says_again and bool(AGAIN.fullmatch(blanked(message, refresh))),
        pointer=bool(pointers),
        connective=bool(connective),
        correction=correction.start() if correction else None,
        ordinal=_position(ordinal) if ordinal else None,
        pointed_noun=_pointed_noun(morphemes(message), pointers) if pointers else None,
        spans=(*refresh, *pointers, *(found.span() for found in (connective, correction, ordinal) if found)),
    )


def gist_of(message: str) -> str:
    text = message if len(message) <= 2 * EDGE else f"{message[:EDGE]} {message[-EDGE:]}"
    return " ".join(NOISE.sub(" ", text).split())


def blanked(text: str, spans: Iterable[Span]) -> str:
    """Replaces the spans with spaces, so that every other word keeps its place."""
    for start, end in spans:
        text = text[:start] + " " * len(text[start:end]) + text[end:]
    return text


def last_word(text: str, end: int) -> Span:
    before = text[:end].rstrip()
    return before.rfind(" ") + 1, len(before)


def _pointers(tokens: tuple[Morpheme, ...]) -> list[Span]:
    found = []
    for index, token in enumerate(tokens):
        # "BERT 관련" and "소유권 이전" lean on the noun before them, so they point at nothing earlier.
        before = next((other for other in reversed(tokens[:index]) if not other.tag.startswith("J")), None)
        leans = before is not None and before.tag in ("NNG", "NNP", "NNB", "SL", "SN", "XSN", "SSC", "EC", "ETN")
        if (
            token.form in POINTING_PRONOUNS
            or token.form in POINTING_WORDS
            or (token.form in POINTING_NOUNS and not leans)
            or (token.form in ("그", "이", "저") and token.tag == "MM")
            or (token.form in ("그", "이") and token.tag == "NP")
        ):
            found.append((token.start, token.end))
    return found


def _pointed_noun(tokens: tuple[Morpheme, ...], pointers: list[Span]) -> str | None:
    for token, noun in pairwise(tokens):
        if (token.start, token.end) in pointers and token.form in DETERMINERS and noun.tag == "NNG":
            return noun.form
    return None


def _position(found: re.Match[str]) -> int | Literal["last"]:
    word, number, first, _ = found.groups()
    if counted := word or number:
        return ORDINALS.get(counted) or int(counted)
    return 1 if first else "last"
