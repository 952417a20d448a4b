"""The lists of handlers and screens leave nothing out."""

import pkgutil
from importlib import import_module
from typing import get_args

import grimp
import pytest

import telegrambot.features
import telegrambot.games
from gamecore.presenter import Announcement, PrivateNotice
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling.routes import Routes
from telegrambot.ui.screens import Screens
from telegrambot.wiring import ROUTES, SCREENS


def declared(kind):
    """By module, what it declares."""
    for package in (telegrambot.features, telegrambot.games):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for value in vars(import_module(found.name)).values():
                if isinstance(value, kind):
                    yield found.name, value


def test_every_handler_is_listed():
    on_pages = [game.live_table.routes for game in TELEGRAM_GAMES.values()]
    in_chat = [routes for routes in dict(declared(Routes)).values() if routes not in on_pages]
    assert vars(Routes(*in_chat)) == vars(ROUTES)


def test_every_screen_is_listed():
    assert Screens(*dict(declared(Screens)).values()).by_name == SCREENS.by_name


def test_everything_that_the_core_tells_has_a_screen():
    assert set(SCREENS.announcements) == set(get_args(Announcement))
    assert set(SCREENS.private_notices) == set(get_args(PrivateNotice))


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="two handlers"):
        Routes(ROUTES).tap("join")(lambda request: None)
    with pytest.raises(ValueError, match="Two screens"):
        Screens(SCREENS, SCREENS)


def test_no_module_of_screens_handles_a_tap_or_queues_a_message():
    graph = grimp.build_graph("telegrambot", cache_dir=None)
    # Screens take titles and buttons from these, which also say what a game does with a tap.
    for name in ("base", "registry"):
        graph.remove_module(f"telegrambot.games.{name}")
    for module in dict(declared(Screens)):
        imported = graph.find_upstream_modules(module)
        acting = ("telegrambot.outbound", "telegrambot.handling")
        assert not [name for name in imported if name.startswith(acting)], module
