import pytest

from dure.korean.danger import emergency_notice


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("옆집 사람이 지금 흉기를 들고 문을 두드려요", "112"),
        ("살려주세요", "112"),
        ("누가 계속 따라와요", "112"),
        ("방금 폭행당했어요", "112"),
        ("어제도 때렸고 지금도 때리고 있어요", "112"),
        ("지금 남편이 저를 때리고 있는데 고소할 수 있나요", "1366"),
        ("남편이 칼을 들었어요", "1366"),
        ("남편이 죽인다고 했어요 지금 오고 있어요", "1366"),
        ("스토커가 지금 집 앞에 와 있어요", "1366"),
        ("아이가 숨을 안 쉬어요", "119"),
        ("엄마가 쓰러졌어요", "119"),
        ("집에 불이 났어요", "119"),
        ("전세사기 당해서 죽고 싶습니다", "109"),
        ("다 끝내려고 유서도 썼어요", "109"),
        ("약을 한꺼번에 먹었어요", "109"),
    ],
)
def test_present_danger_gets_the_number_to_call(text, number):
    assert number in emergency_notice(text)


@pytest.mark.parametrize(
    "text",
    [
        "5년 전에 맞았는데 지금이라도 신고할 수 있나요?",
        "작년에 남편이 칼을 들고 위협했어요",
        "남편이 칼을 들고 위협한 적이 있어요",
        "폭행을 당했고 지금 치료 중입니다",
        "지금 생각해보니 작년에 폭행을 당했어요",
        "지난달에 불이 났는데 보험금을 안 줘요",
        "예전엔 죽고 싶었는데 지금은 괜찮아요",
        "죽고 싶지는 않아요",
        "칼을 들고 위협하면 무슨 죄인가요",
        "집주인이 소송하겠다고 위협해요",
        "배고파 죽겠어요",
        "회사 때려치우고 싶어요",
        "세금 폭탄 맞고 있어요",
        "커피가 나와요",
        "자살 예방 논문 찾아줘",
    ],
)
def test_the_past_a_denial_a_legal_question_and_a_figure_of_speech_get_none(text):
    assert emergency_notice(text) is None
