"""Computer players' manners of speaking, and the words for what they say."""

from dataclasses import asdict

import pytest
from django.utils import translation

from gamecore.ai.base import Reason, Speech, Voice
from gamecore.ai.deathnote.reasons import Ground
from gamecore.names import Manner, computer_label, manner_of
from telegrambot.games.deathnote.voices import PHRASEBOOKS, words
from telegrambot.games.deathnote.voices.facts import FACTS, HUMBLE_FACTS
from telegrambot.text import _, plain

LABELS = ["🤖 Mango", "<b>&{x}", "지호"]
RUN = ("FIRST", 0, "FIRST")


@pytest.mark.parametrize("language", ["en", "ko", "ja", "fr"])
def test_six_computer_players_have_six_manners(language):
    labels = []
    for _seat in Manner:
        labels.append(computer_label(language, labels))
    assert set(map(manner_of, labels)) == set(Manner)


def test_any_name_has_a_manner_and_a_stand_in_is_polite():
    unlisted = ("りんご", "Яблоко", "تفاحة", "Mango 2", "👤", "Kiwi")
    assert len({manner_of(f"🤖 {name}") for name in unlisted}) > 1
    assert {manner_of(name) for name in ("Peach", "자두", "👤", "")} == {Manner.POLITE}


def test_no_two_manners_share_a_line():
    every = [line for book in PHRASEBOOKS.values() for ls in asdict(book).values() for line in ls]
    assert len(set(every)) == len(every)
    assert set(PHRASEBOOKS) == set(Manner) and set(FACTS) == set(Ground) - {Ground.HUNCH}


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
@pytest.mark.parametrize("manner", Manner)
def test_every_line_is_drawn_and_names_stay_text(language, manner):
    voices = [
        *(Voice(manner, speech, RUN, 1, earlier=(n, 0, 0)) for speech in Speech for n in range(6)),
        *(
            Voice(manner, speech, RUN, 1, Reason(ground, 2), True, (n, n, n))
            for speech in (Speech.ACCUSE, Speech.DENY)
            for ground in Ground
            for n in range(3)
        ),
    ]
    with translation.override(language):
        for voice in voices:
            text = words(voice, LABELS)
            assert "<b>&{x}" not in text and "&amp;lt;" not in text
            assert "{" not in plain(text).replace("{x}", "")


@pytest.mark.parametrize(
    ("manner", "named"),
    [(Manner.POLITE, "지호 님이"), (Manner.PRECISE, "지호 씨가"), (Manner.BLUNT, "지호가")],
)
def test_a_korean_reason_names_people_as_politely_as_the_rest_of_the_line(manner, named):
    voice = Voice(manner, Speech.ACCUSE, RUN, 2, Reason(Ground.ADMITTED_A_NOTE))
    with translation.override("ko"):
        assert f"{named} 데스노트를" in plain(words(voice, LABELS))


def test_a_korean_fact_ends_where_any_manner_can_finish_it():
    every = (*FACTS.values(), *HUMBLE_FACTS.values())
    with translation.override("ko"):
        stems = [_(line, name="가", other="나")[-1] for lines in every for line in lines]
    assert {(ord(stem) - ord("가")) % 28 for stem in stems} == {20}  # The final consonant ㅆ.


@pytest.mark.parametrize(
    ("manner", "named"),
    [(Manner.POLITE, "지호さんは"), (Manner.PRECISE, "지호氏は"), (Manner.BLUNT, "지호は")],
)
def test_a_japanese_reason_names_people_as_politely_as_the_rest_of_the_line(manner, named):
    voice = Voice(manner, Speech.ACCUSE, RUN, 2, Reason(Ground.ADMITTED_A_NOTE))
    with translation.override("ja"):
        assert f"{named}デスノートを" in plain(words(voice, LABELS))


def test_a_japanese_fact_ends_where_any_manner_can_finish_it():
    every = (*FACTS.values(), *HUMBLE_FACTS.values())
    with translation.override("ja"):
        facts = [_(line, name="A", other="B") for lines in every for line in lines]
    assert [fact for fact in facts if not fact.endswith(("た", "んだ"))] == []
    assert [fact for fact in facts if fact.endswith(("ました", "でした"))] == []


@pytest.mark.parametrize("language", ["ko", "ja"])
def test_no_two_manners_share_a_translated_line(language):
    every = [line for book in PHRASEBOOKS.values() for ls in asdict(book).values() for line in ls]
    with translation.override(language):
        assert len({_(line, name="A", fact="B") for line in every}) == len(every)


def test_a_match_uses_every_line_before_it_repeats_one_and_the_next_match_starts_elsewhere():
    def denial(match, nth):
        run = ("FIRST", match, f"CODE{match}")
        return words(Voice(Manner.BLUNT, Speech.DENY, run, 0, earlier=(nth, 0, 0)), LABELS)

    count = len(PHRASEBOOKS[Manner.BLUNT].deny)
    assert len({denial(0, nth) for nth in range(count)}) == count
    assert len({denial(match, 0) for match in range(count)}) == count
