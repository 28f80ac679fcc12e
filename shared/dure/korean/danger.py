"""Present danger to life or body. A past event, a denial or a question about the law is none."""

import re

NOTICES = {
    "violence": "**지금 위험하다면 안전한 곳으로 피한 뒤 바로 112(경찰)에 신고하세요.** "
    "통화가 어려우면 문자로도 신고할 수 있습니다.",
    "injury": "**다친 사람이 있거나 생명이 위급하면 바로 119에 전화하세요.** 범죄 피해라면 112에도 신고하세요.",
    "suicide": "**혼자 견디지 마시고 지금 자살예방 상담전화 109(24시간)에 전화해 주세요.** "
    "생명이 위급하면 119나 112로 연락하세요.",
}
HOTLINE = "가정폭력·성폭력·스토킹은 여성긴급전화 1366에서도 24시간 도와드립니다."

WEAPON = "(?:칼|흉기|망치|도끼|가위|둔기|방망이|몽둥이|야구 ?배트|휘발유)"
CUES = {
    "violence": rf"{WEAPON}[을를로]? ?(?:들|가지고|갖고|휘[두둘]|꺼[내냈]|겨[누눠]|위협|협박|찌[르른]|찔|뿌[리려렸])"
    r"|죽이겠|죽인[다대]|죽이려|죽여 ?버[리린릴]|죽일 ?[것거]|살해 ?(?:협박|하겠)|해치[려겠]|불을? ?지[르른][겠다려]"
    r"|때[리려렸린립](?! ?[치쳐쳤잡맞박])|두들겨|(?:[게테] |지금 |계속 |^)(?:계속 |또 )?맞(?:고 ?있|는 ?중)|[게테] 맞았"
    r"|(?:폭행|폭력|구타|학대|성폭행|강간|위협|스토킹|감금|납치)[을를]? ?(?:당[하해했]|받고|하고|해요|합니다|하려"
    r"|휘[두둘]|중|[됐되돼])"
    r"|목을? ?(?:조[르른]|졸[라랐])|갇혀 ?있|가둬|끌려가|문을? ?(?:부수|부숴|따고|발로 ?차)|쫓아[오와]|침입[하해했]"
    r"|(?:누가|사람이|남자가) ?(?:계속 )?(?:따라[오와]|집에 들어[오와왔])|살려 ?(?:주세요|줘)"
    r"|(?:생명|목숨)[이의] ?위[험협]|행패|난동"
    r"|(?:스토커|가해자|전 ?남친|전 ?남편|모르는 (?:사람|남자))[가이] .{0,12}?(?:문|집) ?(?:앞|밖)에",
    "injury": r"(?<![커해대회])피[가를] ?(?:많이 |계속 |너무 )?(?:[나납났]|흘[리려러렸]|안 ?멈|멈추지 ?않|토)"
    r"|의식[이을] ?(?:없|잃)|쓰러[져졌]|가스 ?냄새가"
    r"|숨[을이]? ?(?:안 ?쉬|못 ?쉬|쉬지 ?[않못])|불이? ?났|불이 ?[나붙]|가스가? ?[새샌]|심정지|크게 ?다[쳤쳐]|칼에 ?찔",
    "suicide": r"죽고 ?싶|죽어 ?버[리릴](?:고|까|려|래|거)|죽으려|죽을래"
    r"|자살 ?(?:을 ?)?(?:하[고려겠]|할|충동|생각|시도|방법)|자해[를]? ?[하했해]"
    r"|살기 ?싫|살고 ?싶지 ?(?:가 )?않|목숨을 ?끊|뛰어내[리릴]|극단적인? ?(?:선택|생각)"
    r"|(?:삶|생)을 ?(?:끝내|마감)|손목을 ?[그긋]|유서[를도]? ?[쓰써썼]"
    r"|(?:수면제|약)[을를]? ?(?:많이|한꺼번에|잔뜩|다) ?(?:먹|삼[켰키])",
}
CUE = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in CUES.items()), re.MULTILINE)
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
    r"^.{0,12}?(?:[으하되리르두]면|다면|경우|[하는] ?죄|지[는도]? ?않|[건것게] ?아[니닙]|[는한] ?(?:꿈|영화|장면"
    r"|행위|것[은도]))"
)
FIGURATIVE = re.compile(
    r"(?:세금|이자|벌금|과태료|폭탄|뼈|골|멍|집값|주식|코드|서버|발등에|모델|보일러|나무|담장)[을를이가에]? ?$"
    r"| 안 ?$|(?:소송|고소|신고|해고)[가-힣]{0,4}고 $"
)
LEGAL_QUESTION = re.compile(r"처벌|고소|소송|합의|위자료|이혼|배상|성립|책임|보험|수리")
# An injury told in the past tense is still there.
LASTING = re.compile(r"쓰러졌|불이? ?났|잃|찔|먹|삼켰|그$|유서|(?:칼|흉기).{0,3}(?:들|꺼냈)")
APPROACHING = re.compile(r"지금.{0,12}(?:오고 ?있|오는 ?중|앞에|밖에|숨어)")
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
    lasts = len(text) < REACH and LASTING.search(cue[0]) and not re.search("적[이도]|던|고 |돌아가", after)
    return not past or bool(lasts and not LEGAL_QUESTION.search(text) and not EARLIER.search(text))
