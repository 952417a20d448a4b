import random
import unicodedata

import pytest
import regex

from gamecore.names import PLACEHOLDER, clean_name, computer_label, unique_label

LRM = "\u200e"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("김민준", "ㅋㅋㅋ", "<b>&_*[", "<b>x</b>", "O'Brien", "AC/DC", "J.R.R. Tolkien", "C#"),
        *("Nguyễn Thị Ánh", "夜神月", "น้ำผึ้ง", "श्रीकृष्ण", "ශ්\u200dරී", "wait...what", "x" * 20),
        *(FAMILY, SCOTLAND, "🇰🇷", "👍🏽", "❤️", "#️⃣1️⃣", "🏳️\u200d🌈", "🏴\u200d☠️", "👩🏽\u200d💻"),
    ],
)
def test_real_names_are_left_alone(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("  Ann \r\n\t Lee\u2028", "Ann Lee"),
        ("A\x00n\x1bn\ud800", "Ann"),
        ("\u202eAnn\u202c\u2067", "Ann"),
        ("A\u200bn\u200dn\ufeff\u00ad\U000e0041\ufe0f", "Ann"),
        ("Z\u0351\u036b\u0343a\u0300\u0301\u0302\u0489l", "Zal"),
        ("ก" + "\u0e49" * 30, "ก\u0e49"),
        ("\u0301Ann", "Ann"),
        (unicodedata.normalize("NFD", "민준"), "민준"),
        ("🤖 망고", "망고"),
        ("\u200b🤖\ufe0f Ann 💀🔒👑☠️", "Ann"),
        ("/abort", "∕abort"),
        ("/\u200b👑abort", "∕abort"),
        ("hi @admin", "hi ＠admin"),
        ("t.me/spam", "t․me/spam"),
        ("tg://settings", "tg:∕∕settings"),
        ("한국.한국", "한국․한국"),
        ("10.0.0.1", "10․0․0․1"),
        ("#tag $USD", "＃tag ＄USD"),
    ],
)
def test_noise_and_poses_are_removed(raw, cleaned):
    assert clean_name(raw) == cleaned


@pytest.mark.parametrize("raw", ["", " ", "\u3164", "\u115f\u1160", "\u2800", "\u200d", "🤖"])
def test_nothing_visible_becomes_the_placeholder(raw):
    assert clean_name(raw) == PLACEHOLDER


@pytest.mark.parametrize("name", ["שרה", "محمد 7", "علی\u200cرضا"])
def test_right_to_left_names_are_fenced(name):
    assert clean_name(name) == f"{LRM}{name}{LRM}"


def test_long_names_are_cut_between_graphemes():
    assert clean_name("가" * 21) == "가" * 19 + "…"
    assert clean_name("가" * 100_000, limit=40) == "가" * 39 + "…"
    assert clean_name(FAMILY * 10) == FAMILY * 5 + "…"


def test_any_text_cleans_to_a_short_stable_line():
    pieces = [*"a가ש/@. \n\0\u200d\u200c\ufe0f\u0301\u0316\u202e\u1100\u20e3🤖🏴☠🇰1", FAMILY]
    generator = random.Random(1)
    for _ in range(1500):
        name = clean_name("".join(generator.choices(pieces, k=generator.randrange(50))))
        assert 0 < len(name) <= 40
        assert len(regex.findall(r"\X", name)) <= 20
        assert not regex.search(r"[\p{Cc}\u202e🤖]|@a|(^| )/a", name)
        assert clean_name(name) == name


@pytest.mark.parametrize(
    "twin", ["Alice", "ALICE", "Ａｌｉｃｅ", "A lice", "Аliсе", "Αlice", "AIice", "A1ice"]
)
def test_look_alikes_are_numbered(twin):
    assert unique_label(twin, ["Alice", "Bob"]) == f"{twin} 2"


def test_a_distinct_name_is_its_own_label():
    assert unique_label("민준", ["민주", "Alice"]) == "민준"


def test_numbers_pass_over_those_in_use():
    assert unique_label("Ann", iter(["Ann", "ann2", "Ann 3"])) == "Ann 4"


@pytest.mark.parametrize("raw", ["x" * 30, "ש" * 30, "👍🏽" * 20, ""])
def test_a_table_of_namesakes_keeps_to_the_limits(raw):
    labels = []
    for _ in range(20):
        labels.append(unique_label(clean_name(raw), labels))
    assert len(set(labels)) == 20
    assert all(len(label) <= 40 and label.count(LRM) in (0, 2) for label in labels)


@pytest.mark.parametrize("language", ["ko", "en", "fr"])
def test_computer_players_never_run_out_of_names(language):
    labels = []
    for _ in range(30):
        labels.append(computer_label(language, labels))
    assert len(set(labels)) == 30
    assert all(regex.fullmatch(r"🤖 \p{L}+", label) for label in labels[:20])


def test_a_computer_player_does_not_borrow_a_persons_name():
    assert computer_label("ko", []) == "🤖 망고"
    assert computer_label("ko", ["망고"]) == "🤖 자두"
