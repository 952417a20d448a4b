"""Texts that need no running match: pop-ups, and the story of a record."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command
from django.utils import translation

from gamecore.rules.phantom import RULES
from telegrambot.games.phantom import hand, words
from telegrambot.text import plain
from tests.gamecore.rules.phantom.tables import Table, random_states

RECORDS = Path(__file__).parents[3] / "gamecore/rules/phantom/records"


def fits_a_popup(text):
    return len(plain(text).encode("utf-16-le")) // 2 <= 200


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
def test_every_popup_fits(language):
    longest_names = Table(2).deal((5, 1), (2, 3), (1, 7), (4, 6))
    states = [longest_names.play(1).state for _card in range(4)]
    states += [state for seats in (2, 3, 4) for state in random_states(seats, 1)]
    with translation.override(language):
        assert fits_a_popup(words.summary())
        for state in states:
            if state.crime:
                assert fits_a_popup(hand.popup(RULES.view(state, 0)))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    ("language", "verdict"), [("en", "The culprit:"), ("ko", "범인:"), ("ja", "犯人：")]
)
def test_a_record_is_told_crime_by_crime(capsys, seats, language, verdict):
    call_command("replay", RECORDS / f"phantom-{seats}-players.json", language=language)
    report = json.loads((RECORDS / f"phantom-{seats}-players.report.json").read_text())
    story = capsys.readouterr().out
    told = [int(part.split()[0]) for part in story.split(f"🚨 {verdict}")[1:]]
    assert told == [crime["culprit"] for crime in report["crimes"]]
    assert ("🏆" in story) == bool(report["winners"])
