"""The parts of a game that are named by a string, which mypy cannot check."""

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import get_template

from gamecore.games import rules_for
from telegrambot.games.registry import TELEGRAM_GAMES

pytestmark = pytest.mark.parametrize("key", TELEGRAM_GAMES)


def test_a_drawing_has_its_template_and_stylesheet(key):
    drawing = TELEGRAM_GAMES[key].drawing
    assert f"games/{key}/templates/" in get_template(drawing.template).origin.name
    assert f"games/{key}/static/" in finders.find(drawing.stylesheet)


def test_the_timeline_labels_only_screens_that_exist(key):
    game = TELEGRAM_GAMES[key]
    assert set(game.words.messages) <= set(game.screens.by_name)


def test_the_rules_accept_each_house_rule(key):
    options = dict.fromkeys(TELEGRAM_GAMES[key].words.house_rules, True)
    rules = rules_for(key)
    assert rules.start(rules.best_seats, options)
