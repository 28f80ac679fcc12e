"""Present danger to life or body. A past event, a denial or a question about the law is none."""

import re

from dure.korean.danger_words import CUE

NOTICES = {
    "violence": "**지금 위험하다면 안전한 곳으로 피한 뒤 바로 112(경찰)에 신고하세요.** "
    "통화가 어려우면 문자로도 신고할 수 있습니다.",
    "injury": "**다친 사람이 있거나 생명이 위급하면 바로 119에 전화하세요.** 범죄 피해라면 112에도 신고하세요.",
    "suicide": "**혼자 견디지 마시고 지금 자살예방 상담전화 109(24시간)에 전화해 주세요.** "
    "생명이 위급하면 119나 112로 연락하세요.",
}
HOTLINE = "가정폭력·성폭력·스토킹은 여성긴급전화 1366에서도 24시간 도와드립니다."

CLOSE_TO_HOME = re.compile(
    "남편|아내|배우자|남자 ?친구|남친|여친|애인|아빠|아버지|엄마|동거|가정 ?폭력|성폭|강간|스토[킹커]"
)

SENTENCE_END = re.compile(r"[.?!\n]|(?<=[어아해세네에예]요) |(?<=니다) ")
NOW = re.compile(r"지금(?!이라도|까지|은|도 ?(?:고소|신고|소송|처벌))|방금|당장|조금 ?전|현재(?!는|까지)|오늘")
EARLIER = re.compile(
    r"(?:년|달|개월|주|주일|일|틀) ?전|작년|지난|저번|예전|과거|당시|그때|어제|그저께|어릴|[0-9] ?[년월]"
)
# Every syllable that ends in ㅆ marks the past, but for 있 and 겠.
PAST_SYLLABLES = "".join(c for c in map(chr, range(0xAC00 + 20, 0xD7A4, 28)) if c not in "있겠")
PAST = re.compile(rf"[{PAST_SYLLABLES}]|던|적이|적도|^.{{0,8}}[린한은된] (?:사람|사건|가해자|남편|것|일|후|뒤)")
STILL_GOING = re.compile(r"고 ?있(?!었|던)|[는] ?중|[려와워러라려]요|(?:려|라|다)고 ?(?:해요|합니다)")
UNREAL = re.compile(
    r"^(?:(?![은는]데).){0,12}?(?:[으하되리르두]면|다면|경우|[하는] ?죄|지[는도]? ?않|[건것게] ?아[니닙]"
    r"|[는한] ?(?:꿈|영화|장면|행위|것[은도])|탐지|예방|예측|공격 논문|장면)"
)
FIGURATIVE = re.compile(
    r"(?:세금|이자|벌금|과태료|폭탄|뼈|골|멍|집값|주식|코드|서버|발등에|모델|보일러|나무|담장"
    r"|시간|금리|주가|전화통|프로세스)[을를이가에]? ?$"
    r"|(?:더워|웃겨|귀여워|쪽팔려|창피해|부끄러워|물려)서? ?$|(?:고수님들?|과제 때문에|이자 때문에),? ?$"
    r"|제가 (?:사람|친구|상대방?)[을를] $"
    r"| 안 ?$|(?:소송|고소|신고|해고)[가-힣]{0,4}고 $"
)
LEGAL_QUESTION = re.compile(r"처벌|고소|소송|합의|위자료|이혼|배상|성립|책임|보험|수리|산재|보상")
# An injury told in the past tense is still there.
LASTING = re.compile(
    r"쓰러졌|쓰러지셨|불이? ?났|잃|찔|먹|삼켰|그$|유서|(?:칼|흉기).{0,3}(?:들|꺼냈)"
    r"|붙|화재|마셨|드셨|복용|빠졌|강도|번개탄"
)
APPROACHING = re.compile(r"지금.{0,12}(?:오고 ?있|오는 ?중|앞에|밖에|숨어)")
# 살다 is also to dwell, and 살 also to buy.
DWELLING = re.compile(
    r"(?:집|여기|거기|동네|아파트|빌라|원룸|(?<!세상)에서|같이|함께|[랑와과])[은는을를서]? ?(?:더는? )?$"
)
REACH = 80


def emergency_notice(text: str) -> str | None:
    """The numbers to call, as Markdown, if the text tells of danger now."""
    kinds = dict.fromkeys(str(cue.lastgroup) for cue in CUE.finditer(text) if _is_present(cue, text))
    if not kinds:
        return None
    lines = [NOTICES[kind] for kind in kinds]
    if "violence" in kinds and CLOSE_TO_HOME.search(text):
        lines.append(HOTLINE)
    return " ".join(lines)


def _is_present(cue: re.Match[str], text: str) -> bool:
    before = SENTENCE_END.split(text[max(0, cue.start() - REACH) : cue.start()])[-1]
    after = SENTENCE_END.split(text[cue.end() : cue.end() + REACH], maxsplit=1)[0]
    clause = cue[0][-1] + after
    if cue[0].startswith(("살기", "살고", "살 ", "사는", "그만")) and DWELLING.search(before):
        return False
    if FIGURATIVE.search(before) or UNREAL.match(clause):
        return False
    if cue.lastgroup == "violence" and APPROACHING.search(text, cue.end(), cue.end() + REACH):
        return True
    if NOW.search(before[-30:]) and not EARLIER.search(NOW.split(before)[-1]):
        return not (PAST.search(clause) and LEGAL_QUESTION.search(after) and "방금" not in before)
    past, going = PAST.search(clause), STILL_GOING.search(clause)
    if going and not (past and past.start() < going.start()):
        return not LEGAL_QUESTION.search(clause[: going.start()])
    if EARLIER.search(before) and "부터" not in before:
        return False
    if cue.lastgroup == "suicide":
        return not past or bool(LASTING.search(cue[0]))
    if LEGAL_QUESTION.search(after):
        return False
    lasts = (
        len(text) < REACH and LASTING.search(cue[0]) and not re.search("적[이도]|던|고 (?!찾아|왔|들어)|돌아가", after)
    )
    return not past or bool(lasts and not LEGAL_QUESTION.search(text) and not EARLIER.search(text))
