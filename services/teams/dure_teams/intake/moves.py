"""What a message does to the interview, apart from telling facts."""

import re
from collections.abc import Sequence
from typing import Literal

Move = Literal["stop", "restart", "resume", "finish", "withdraw"]

# A move is the whole message, so that "처음부터 갚을 생각이 없었어요" and "회사를 그만뒀어요" stay answers.
OPENERS = (
    "(?:아니요?|아뇨|아|음|어|네|저기|그냥|그럼|이제|일단|오늘은|죄송한데|죄송하지만|죄송해요|죄송합니다"
    "|미안해요|됐어요|됐고"
    "|(?:상담|접수|질문)[은을는]?|여기서|이만|우리){0,5}"
)
ENDING = (
    "(?:은|는|을|를)?(?:좀)?(?:할게|할께|할래|하겠습니다|하겠어|합시다|합니다|하죠|하자|하고싶어|하고싶습니다|할까|하세"
    "|해주세|해줘|해줄래|해주실래|해|이)?요?(?:감사합니다|고맙습니다|죄송해요|죄송합니다)?"
)
PHRASES: dict[Move, str] = {
    "withdraw": "(?:방금|아까)?(?:한|말한)?(?:정정|수정|변경|바꾼[거것건]|고친[거것건])[은는을]?(?:취소|철회)"
    "|(?:방금|아까)(?:말한)?[거것건]은?취소"
    "|원래대로(?:되돌려|돌려|둬|두세)?(?:주세|줘)?|되돌려(?:주세|줘)?",
    "restart": "(?:다시)?처음부터(?:다시|새로)?(?:시작|말|접수)?|(?:다시|새로)(?:시작|접수)|초기화|리셋",
    "stop": "그만(?:둘게|둘래|두겠습니다|두고싶어|물어보세|물어봐(?:주세|줘)?)?"
    "|중단|중지|종료|취소|스톱|stop|여기까지만?"
    "|(?:더는|더이상)?안(?=할|하겠|하고)"
    "|(?:나중에|다음에)(?:다시|이어서)?|끝낼게|끝낼래|됐어|됐습니다|필요없어",
    "resume": "(?:아까)?(?:하던)?(?:상담|접수|거)?(?:이어서|계속|마저)(?:진행)?",
    "finish": "(?:지금까지|여기까지)?(?:말한|말씀드린)?(?:내용|것|거|걸)?(?:으?로|만)?(?:바로|다시)?(?:요약"
    "|정리)서?(?:다시)?(?:보여(?:주세|줘))?",
}
MOVES = {move: re.compile(f"{OPENERS}(?:{phrase}){ENDING}") for move, phrase in PHRASES.items()}
NEW_MATTER = re.compile(
    r"(?:아,? |그냥 )?(?:처음부터 (?:다시|새로) ?(?:시작)?(?:할게요|하겠습니다|해 ?주세요)"
    r"|(?:[그이][거건] ?말고,? )?다른 (?:사건|건|문제|일)(?:으?로|도|을|를)? ?(?:상담|접수)[가-힣 ]{0,8}?(?:요"
    r"|니다|는데))[.,!]?\s*"
)
UNKNOWN = re.compile(
    r"모르(?!는 ?[사남여번분손아])|몰라|모릅|모름|몰겠|기억[이은도]? ?(?:잘 ?)?(?:안|나지|나질|없|못)"
    r"|생각[이은도]? ?(?:잘 ?)?안 ?[나납]|알 ?수 ?(?:가 )?없|가물"
    r"|넘어[가갈]|건너[뛰뛸]|패스|스킵|다음 ?질문|(?:말|답)하[고기] ?(?:싶지|싫|곤란|어려)|해당 ?(?:사항 ?)?없"
)
NONE = re.compile(
    r"(?:아니[요오]?|아뇨|딱히|따로|아직|전혀|하나도|아무것도|그런건|[은는]|네){0,4}(?:없.{0,6}|안정했.{0,4}"
    r"|정하지않.{0,5})"
)
YES = re.compile(r"(?:네|예|넵|응|ㅇㅇ|맞아요|맞습니다|그렇습니다|있어요|있습니다|있음){1,3}")
NO = re.compile(r"(?:아니[요오]?|아뇨|아닙니다|아니에요|ㄴㄴ|아직이?요?){1,2}")
FILLERS = re.compile(
    r"글쎄|그러니까|그니까|그러게|그게|그건|저기|잠깐만?|잠시만?|뭐더라|뭐였더라|뭐지|뭐랄까|있잖아|안녕하세요"
    r"|여보세요|감사합니다|그냥|그런데|근데"
    r"|말이죠|알겠[어습]|니다|[음흠어아에엥휴하응네예넵저그뭐좀요ㄱ-ㅣ]"
)
QUESTION = re.compile(
    r"(?:(?<![하 ])나요|[야면게] ?하나요|나요(?=\?)|까요(?=\?)|[을할될일]까요|[인은는한건]가요|[인는한]지요"
    r"|습니까|입니까)\W{0,3}$|(?:얼마|어떻게|왜|뭐|무슨|무엇|어디|언제|누구).{0,30}\?$"
)
CORRECTION = re.compile(
    r"아니라|아니고|아니구|말고|정정|수정|고쳐|바꿔|변경|잘못 ?(?:말|적|썼|입력|알|봤)|착각|헷갈|사실은"
    r"|다시 ?보니|보니까|^아니|^아[, ]"
)
REJECTION = re.compile(r"(?:아니라|아니고|아니구|말고)[요,]?")
REQUEST_WORDS = re.compile(
    r"안녕하세요|변호사님?|법률|법적|무료|상담|접수|신청|예약|문의|도움|도와|문제|새로운?|다른|사건|하나|필요"
    r"|가능|부탁|시작|드[리립려릴]|받[고을아으]"
    r"|싶|주세|있|습니|합니|해|하|할|[이가을를은좀요어다고게려면서나까수줘니데는더]"
)
ADDITION = re.compile(r"(?:아,? ?)?(?:참|그리고|추가로|덧붙|그런데|근데|맞다|깜빡)")
ORDINALS = ("첫", "두", "세", "네")


def _packed(message: str) -> str:
    return re.sub(r"[\W_]", "", message.lower())


def move_of(message: str) -> Move | None:
    packed = re.sub("[ㄱ-ㅣ]", "", _packed(message)) if len(message) < 80 else ""
    return next((move for move, pattern in MOVES.items() if pattern.fullmatch(packed)), None)


def new_matter(message: str) -> str | None:
    """The rest of a message that opens by turning to another case."""
    match = NEW_MATTER.match(message)
    return message[match.end() :] if match else None


def does_not_know(message: str) -> bool:
    """Not "이름은 모르지만 옆집 사람이에요", which goes on to answer."""
    found = [match.end() for match in UNKNOWN.finditer(message)]
    return bool(found) and len(_packed(message[found[-1] :]).removesuffix("죄송합니다").removesuffix("죄송해요")) <= 6


def says_none(message: str) -> bool:
    return bool(NONE.fullmatch(_packed(message)))


def yes_or_no(message: str) -> bool | None:
    packed = _packed(message)
    return True if YES.fullmatch(packed) else False if NO.fullmatch(packed) else None


def says_nothing(message: str) -> bool:
    rest = FILLERS.sub("", _packed(message))
    return not rest or (rest.isascii() and rest.isalpha() and rest.islower() and not re.search("[A-Z@ ]", message))


def is_question(message: str) -> bool:
    return bool(QUESTION.search(message[-60:]))


def is_correction(message: str) -> bool:
    return bool(CORRECTION.search(message))


def without_rejected(message: str) -> tuple[str, str]:
    """Splits "5천이 아니라 3천이에요" into what is taken back and what stands."""
    *rejected, kept = REJECTION.split(message)
    return " ".join(rejected), kept.strip()


def asks_for_intake(message: str) -> bool:
    """ "법률 상담 받고 싶어요", with no story yet."""
    return bool(re.search("상담|접수|도와|도움", message)) and len(REQUEST_WORDS.sub("", _packed(message))) < 2


def adds_to_story(message: str) -> bool:
    return bool(ADDITION.match(message))


def chosen_option(message: str, labels: Sequence[str]) -> int | None:
    """The index of the option that a short message picks, by its number or its label."""
    packed = _packed(message)
    for index, label in enumerate(labels):
        picks = re.fullmatch(rf"(?:{index + 1}번?째?|{ORDINALS[index]}번째)(?:[이요입같거로].{{0,6}})?", packed)
        if picks or (label in packed and len(packed) < 15):
            return index
    return None
