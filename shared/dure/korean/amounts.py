"""Amounts of money as people write them: "1억 5천", "삼천오백만원", "2,500만 원", "1.5억"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from dure.korean.numerals import DIGITS, SMALL_UNITS, fold

MAN, EOK, JO = 10**4, 10**8, 10**12
LARGE_UNITS = {"만": MAN, "억": EOK, "조": JO}
LARGEST = 10**16 - 1
SYLLABLES = "일이삼사오육칠팔구십백천만억조"

START = re.compile(
    r"(?<![0-9A-Za-z])(?<![0-9][.,])[0-9]|(?<=KRW)[0-9]"
    # Within a word, a syllable starts a numeral only after what ends a word for money: "보증금오천만원".
    rf"|(?<![0-9가-힣])(?<![몇수] )[{SYLLABLES}]|(?<=[금약총월돈료비값세액은는을를에])[{SYLLABLES.replace('이', '')}]"
)
FIGURE = r"(?:[0-9]{1,4}(?:,[0-9]{3}){1,5}|[0-9]{1,16})(?:\.[0-9]{1,8})?(?![0-9])"
TOKEN = re.compile(rf"( ?)({FIGURE}|[{SYLLABLES}])(?:여(?= ?[만억원]))?")
# Before a space, 이 is mostly a particle or "this". It is two in "이십 이 만원" and "이 백 만 원".
TWO = re.compile(r"(?<=[십백천])이|(?<=[십백천] )이|(?<![만억])이 [십백천만억] ")
WON = re.compile(r" ?(?:원(?!룸|칙|인[이을은]|본|고|장|래)|KRW(?! ?[0-9]))")
SIGN = re.compile(rf"(?:₩|(?<![0-9{SYLLABLES}여])(?<![0-9{SYLLABLES}여] )KRW) ?$")
COUNTER = re.compile(
    r" ?(?:[%㎡$]|달러|불(?![가-힣])|유로|위안|파운드|퍼센트|프로|킬로|미터|제곱|시간|개월|가구|세대|토큰|[A-Za-z])"
    r"| (?:명|개|건|평|년|회|번|편|장|엔|채|톤|배|점)(?:[이가은는을를의도에]|$|[^가-힣])|[-/:.][0-9]"
)
PARTICLE = re.compile(
    r"[^가-힣]|$|[이가은는을를에의도만과와요인임입예씩쯤대선여짜밖라으로까부보정중넘받빌주줬갚냈내들나면였했]|하고|[한하][다대던는]"
    r"|전세|월세|대출|매매"
)
NOT_MONEY = re.compile(r"만원 ?(?:버스|지하철|전철|열차|관중)|구조 ?원|조 ?원|천만 ?(?:에|다행|의)|백만장자")
MONEY_BEFORE = re.compile(
    r"(?:보증금|전세금?|대출금?|연봉|계약금|합의금|위자료|대금|빚|금액|원금|예산)[이가은는을도]? ?$"
)
MONEY_AFTER = re.compile(r"[을를]? ?(?:정도 ?|쯤 ?)?(?:빌려|빌렸|빌린|꿔|송금|입금|이체|투자했|갚|떼[였이]|사기 ?당)")
TOTAL = re.compile(r"(?:총|총액|합계|모두|전부|합쳐서|합해서|합하면|합치면|도합)[은는]? ?(?:약 ?)?$")
FILLER = re.compile(r"약|한|대략|총|정도|쯤|가량|이요|요|입니다|이에요|예요|[\s.!?~]")


class Amount(NamedTuple):
    won: int
    start: int
    end: int


class _Numeral(NamedTuple):
    whole: int | Fraction
    """All up to the last large unit."""
    rest: int | Fraction
    unit: int
    """The last large unit, or 0."""
    end: int


def find_amounts(text: str) -> list[Amount]:
    """What is surely money. A figure with neither 원 nor 만 nor 억 counts only beside a word about money."""
    return list(_scan(fold(text), asked=False))


def parse_amount(text: str) -> int | None:
    """Reads an answer to "how much?", in which a bare "5천" or "500" counts in 만원. A named total comes first."""
    text = fold(text)
    bare = FILLER.sub("", text) if len(text) < 60 else ""
    if re.fullmatch(rf"[{SYLLABLES}]+원", bare) and bare not in ("사원", "구원", "조원"):
        # Nothing but a numeral, so that "이 천 원" can't mean "this 1,000 won".
        numerals = list(_numerals(bare, 0))
        if numerals and numerals[-1].end == len(bare) - 1 and (won := numerals[-1].whole + numerals[-1].rest) < LARGEST:
            return int(won)
    found = list(_scan(text, asked=False)) or list(_scan(text, asked=True))
    totals = [amount for amount in found if TOTAL.search(text, max(0, amount.start - 10), amount.start)]
    return (totals or found)[0].won if found else None


def _scan(text: str, *, asked: bool) -> Iterator[Amount]:
    position = 0
    while match := START.search(text, position):
        start, position = match.start(), match.end()
        if NOT_MONEY.match(text, start):
            continue
        # The longest reading that what follows allows: the 이 of "1억이 필요해요" is a particle.
        for numeral in reversed(list(_numerals(text, start))):
            amount = _as_money(text, start, numeral, asked)
            if amount:
                position = amount.end
                if amount.won <= LARGEST:
                    yield amount
                break
            if text[numeral.end - 1] in "십백천만억" and " " not in text[start : numeral.end]:
                # "1억 2년" holds an amount, but "1억2천명" doesn't.
                position = numeral.end
                break


def _numerals(text: str, position: int) -> Iterator[_Numeral]:
    """Each well-formed numeral that starts here, shortest first. Units must descend, which bounds its length."""
    whole: int | Fraction = 0
    group: int | Fraction = 0
    pending: int | Fraction | None = None
    large, small = 0, MAN
    while token := TOKEN.match(text, position):
        spaced, word = token.groups()
        if spaced and not TWO.match(text, position - 1) and text[position - 1] == "이":
            return
        if word in LARGE_UNITS:
            size, count = LARGE_UNITS[word], group + (pending or 0)
            if large and (not count or size >= large or count * size >= large):
                return
            whole += (count if count or pending is not None else 1) * size
            group, pending, large, small = 0, None, size, MAN
        elif word in SMALL_UNITS:
            size = SMALL_UNITS[word]
            if size >= small or (pending and pending >= 10 and (spaced or group)):
                return
            group, pending, small = group + (1 if pending is None else pending) * size, None, size
        else:
            if pending is not None:
                return
            pending = DIGITS.get(word) or (Fraction if "." in word else int)(word.replace(",", ""))
            if (group and pending >= small) or (large and pending >= large):
                return
        position = token.end()
        yield _Numeral(whole, group + (pending or 0), large, position)


def _as_money(text: str, start: int, numeral: _Numeral, asked: bool) -> Amount | None:
    whole, rest, unit, end = numeral
    word = text[start:end]
    spelled = not any(character.isdigit() for character in word)
    if spelled and len(word) == 1 and word not in "십백천만":
        return None
    if won := WON.match(text, end):
        return Amount(round(whole + rest), start, won.end())
    if sign := SIGN.search(text, max(0, start - 4), start):
        return Amount(round(whole + rest), sign.start(), end)
    if word[-1] in DIGITS or unit == JO or COUNTER.match(text, end):
        return None
    # Little but money is counted in 억, so "5억아파트" needs no space.
    if not PARTICLE.match(text, end) and (spelled or word[-1] != "억" or text[end] in "명개년건번회뷰톤"):
        return None
    # The 만 of "50 만나서" starts another word.
    if text[start - 1 : start] == "$" or (
        word[-2:-1] == " " and word[-1] in "만천백" and text[end : end + 1].isalpha()
    ):
        return None
    if unit:
        if spelled and unit == MAN and (word == "이만" or len(word) < (2 if asked else 3)):
            return None
        if rest and word[-1].isdigit() and (rest < 100 or (unit == MAN and " " in word)):
            return None
        # After 억, people leave out the 만.
        return Amount(round(whole + rest * (MAN if unit == EOK and rest < MAN else 1)), start, end)
    if word[0] == "0" or (spelled and len(word) < 2 and FILLER.sub("", text[:60]) != word):
        return None
    cued = MONEY_AFTER.match(text, end) or (word[-1] in "천백" and MONEY_BEFORE.search(text, max(0, start - 8), start))
    if rest >= 10 and (asked or cued) and not (rest >= EOK * 100 and "," not in word):
        return Amount(round(rest * (MAN if rest < MAN else 1)), start, end)
    return None
