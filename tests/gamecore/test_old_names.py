"""A program that uses a name from an earlier release still works, and is told the new name."""

import json
import os
import subprocess
import sys
import warnings
from pathlib import Path
from pkgutil import resolve_name
from unittest import mock

import pytest

from gamecore import games, rules
from gamecore.actions import receiving, timer_handlers, timers
from gamecore.actions.community import bans
from gamecore.models import Match, Player, Room, Timer
from gamecore.old_names import MOVED, MovedNameWarning, new_name
from gamecore.table import Table

ROOT = Path(__file__).parents[2]
SETUP = "import django; django.setup()"

# Runs each line of a program as if it were that line of program.py, and prints its warnings.
_RUNNER = """
import json, sys, warnings
names, warned = {}, []
for number, line in enumerate(sys.argv[1:]):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        exec(compile("\\n" * number + line, "program.py", "exec"), names)
    ours = [each for each in caught if " is now " in str(each.message)]
    assert all(issubclass(each.category, DeprecationWarning) for each in ours)
    warned.append([[each.filename, each.lineno, str(each.message)] for each in ours])
print(json.dumps(warned))
"""


def run(*lines):
    """Each line's warnings, in a fresh interpreter: a module warns only when first imported."""
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", _RUNNER, *lines]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def old_names_allowed():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", MovedNameWarning)
        yield


def is_member(name):
    return "." in name.partition(":")[2]


def test_every_old_module_and_global_is_the_new_one(old_names_allowed):
    for old in MOVED:
        if not is_member(old):
            assert resolve_name(old) is resolve_name(new_name(old)), old


def test_every_old_member_is_the_new_one(old_names_allowed):
    match = Match(game=games.DEFAULT_GAME)
    instances = [match, Table(match), resolve_name("telegrambot.games.deathnote.game:GAME")]
    for old in filter(is_member, MOVED):
        owner, _dot, member = old.rpartition(".")
        (found,) = (each for each in instances if isinstance(each, resolve_name(owner)))
        today = found
        for part in new_name(old).removeprefix(f"{owner}.").split("."):
            today = getattr(today, part)
        assert getattr(found, member) == today, old


def test_each_way_to_use_an_old_name_warns_at_the_programs_own_line():
    uses = {
        "import gamecore.actions.lobby": "gamecore.actions.gathering.lobby",
        "from gamecore.actions import bans": "gamecore.actions.community.bans",
        "from gamecore.actions.votes import cast": "gamecore.actions.hosting.votes",
        "from gamecore.actions.pauses import *; resume": "gamecore.actions.turns.pauses",
        "from gamecore.rules import rules_for": "gamecore.games:rules_for",
        "import gamecore.ai; gamecore.ai.talker": "gamecore.games:talker_for",
        "from gamecore.ai import *; choose": "gamecore.games:choose_move",
        "from gamecore.models import *; Match, ahead": "gamecore.models.chosen_moves",
        "Match().at_hand": "gamecore.models.matches:Match.is_quick_and_current",
    }
    _setup, *warned = run(SETUP, *uses)
    for line, (new, caught) in enumerate(zip(uses.values(), warned, strict=True), 2):
        assert {(file, number) for file, number, _text in caught} == {("program.py", line)}
        assert any(text.endswith(f" is now {new}") for _file, _number, text in caught)


def test_new_names_do_not_warn():
    new = [name for name in map(new_name, MOVED) if not is_member(name)]
    lines = [f"import pkgutil; pkgutil.resolve_name({name!r})" for name in new]
    assert not any(run(SETUP, *lines, "import gamecore.models as m; m.Match().live"))


@pytest.mark.parametrize("first", ["gamecore", "telegrambot", "adminpanel"])
def test_old_modules_are_found_whichever_package_is_imported_first(first):
    find = "from importlib.util import find_spec; assert find_spec('telegrambot.screens.game')"
    use = "from telegrambot.screens.game import GameScreens"
    assert run(f"import {first}", find, SETUP, use)[-1]


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ImportError):
        from gamecore.rules import no_such_name  # noqa: F401
    with pytest.raises(ModuleNotFoundError):
        import gamecore.actions.no_such_module  # noqa: F401


def test_the_old_list_of_games_is_still_a_tuple(old_names_allowed):
    assert type(rules.GAMES) is tuple and rules.GAMES[:2] == ("deathnote", "phantom")


def test_the_talk_module_that_became_a_package_offers_its_functions(old_names_allowed):
    import gamecore.actions.talk as talk
    from gamecore.actions.talk import questions

    for name in ("address", "answer", "choose_topic", "pass_questions_on", "speaker_of"):
        assert getattr(talk, name) is getattr(questions, name)


def test_a_timer_kind_that_a_program_adds_still_fires(db, old_names_allowed):
    room = Room.objects.create(chat_id=-1)
    match = Match.objects.create(room=room, game=games.DEFAULT_GAME, turn_seconds=60)
    timer = Timer.objects.create(match=match, kind="bell", due_at=timers.after(-1))
    rung = []
    with (
        mock.patch.dict(timer_handlers.HANDLERS),
        mock.patch.object(receiving, "is_receiving", return_value=True),
    ):

        @timers.on_timer("bell", prepare=lambda table, timer: "ding")
        def ring(table, timer, sound):
            rung.append((table.match, sound))

        timers.fire(timer.pk)
    assert rung == [(match, "ding")] and not Timer.objects.exists()


def test_a_patch_through_an_old_module_path_takes_effect(db, old_names_allowed):
    player = Player.objects.create(telegram_id=1)
    with mock.patch("gamecore.actions.absences.withdraw_everywhere") as withdraw:
        bans.ban(player, "spam")
    withdraw.assert_called_once()
