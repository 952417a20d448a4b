import unicodedata

import pytest

from telegrambot.text.particles import particle

VOWEL = """철수 미사 ㅠㅠ ㅏ 2 4 15 29 X K JK USB Mike Alex Mark Peter Sarah David Kate Light Robert
Craig Amane Ryuk René Chris JohnK さくら ルビー Наташа 철수🔥 철수™
철수1️⃣ [철수] <b>철수</b> 철수…"""
RIEUL = "하늘 ㄹ 1 7 18 ７ L R l HTML Paul Kyle Michelle Daniel Павел 하늘!! Ｌ"
CONSONANT = """민준 ㅋㅋ ㅎ 0 3 6 10 100 M N IBM Tom Jane Bob BOB JANE Jack Eric Matt Philip
Anne Park
Minseok Jiyoung Greg Seán けん ｹﾝ Иван 민준👨\u200d👩\u200d👧 민준(회사) (민준) 민준^^ Tom_"""


@pytest.mark.parametrize(
    ("words", "forms"),
    [(VOWEL, ("가", "로")), (RIEUL, ("이", "로")), (CONSONANT, ("이", "으로"))],
    ids=["vowel", "rieul", "consonant"],
)
def test_names_are_read_as_a_korean_says_them(words, forms):
    for form in ("NFC", "NFD"):
        said = {
            word: (particle(word, "이/가"), particle(word, "으로/로"))
            for word in unicodedata.normalize(form, words).split()
        }
        assert said == dict.fromkeys(said, forms)


@pytest.mark.parametrize(
    ("pair", "written_out"),
    [
        ("이/가", "이(가)"),
        ("을/를", "을(를)"),
        ("과/와", "과(와)"),
        ("아/야", "아(야)"),
        ("으로/로", "(으)로"),
        ("으로서/로서", "(으)로서"),
        ("이었/였", "이었(였)"),
        ("이라/라", "(이)라"),
        ("이에요/예요", "이에요(예요)"),
        ("이/", "(이)"),
    ],
)
def test_every_pair_has_three_forms(pair, written_out):
    assert f"{particle('민준', pair)}/{particle('철수', pair)}" == pair
    for unknown in ("", "👤", "???", "夜神月", "\u200eשרה\u200e"):
        assert particle(unknown, pair) == written_out
