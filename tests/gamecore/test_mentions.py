import pytest

from gamecore import mentions, names


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Al", "Alice lies. Always. Al's turn, (Al)", "Alice lies. Always. 👤's turn, (👤)"),
        ("e", "e left the game", "👤 left the game"),
        ("1", "1 left in turn 12", "👤 left in turn 12"),
        ("민", "민이 민준에게, 국민은 민님한테도", "👤이 민준에게, 국민은 👤님한테도"),
        ("Al", "Al이 나감", "👤이 나감"),
        ("太郎", "太郎は帰った", "👤は帰った"),
        ("🐱", "ask🐱now", "ask👤now"),
        ("a*(", "a*( and aaa", "👤 and aaa"),
        (names.clean_name("دانا"), "ask دانا", "ask 👤"),
    ],
)
def test_a_name_is_replaced_only_as_a_word_of_its_own(name, text, left):
    assert mentions.without({name}, text) == left


def test_the_longest_name_decides_whose_it_is():
    assert mentions.without({"Al"}, "Al, Al 2", sparing={"Al 2"}) == "👤, Al 2"
    assert mentions.without({"Al", "Al 2"}, "Al, Al 2", sparing={"Al"}) == "Al, 👤"
    assert mentions.without(set(), "Al") == "Al"
