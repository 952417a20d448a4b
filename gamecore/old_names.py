"""Python names that a release offered and that have moved since. Each works, with a warning."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# From the old name to today's: a module, a `module:name`, or a `module:Class.member`.
# `:name` is in the same module. An old name is listed under today's name of its module and class.
MOVED = {
    "adminpanel.replay.games": "telegrambot.games.drawing",
    "gamecore.actions.absences": "gamecore.actions.hosting.absences",
    "gamecore.actions.ahead": "gamecore.actions.turns.chosen_moves",
    "gamecore.actions.bans": "gamecore.actions.community.bans",
    "gamecore.actions.chair": "gamecore.actions.hosting.human_moderator",
    "gamecore.actions.clock": "gamecore.actions.turns.clock",
    "gamecore.actions.community.forgetting:without": "gamecore.mentions:without",
    "gamecore.actions.community.people:language_for": "gamecore.site.languages:listed_language",
    "gamecore.actions.community.people:recognise": ":get_or_create_player",
    "gamecore.actions.community.rooms:recognise": ":get_or_create_room",
    "gamecore.actions.computers": "gamecore.actions.turns.computer_moves",
    "gamecore.actions.deadlines": "gamecore.actions.hosting.deadlines",
    "gamecore.actions.diaries": "gamecore.actions.talk.diaries",
    "gamecore.actions.endings": "gamecore.actions.turns.endings",
    "gamecore.actions.forgetting": "gamecore.actions.community.forgetting",
    "gamecore.actions.gathering.lobby:require_welcome": ":require_not_banned",
    "gamecore.actions.gathering.schedules:PREFERRED_PRESET": (
        "gamecore.rules.deathnote:RULES.scheduled_preset"
    ),
    "gamecore.actions.gathering.starts:make_amends": ":put_off_or_call_off",
    "gamecore.actions.guesses": "gamecore.actions.talk.guesses",
    "gamecore.actions.handovers": "gamecore.actions.hosting.handovers",
    "gamecore.actions.hearing": "gamecore.actions.receiving",
    "gamecore.actions.hosting.human_moderator:require_chair": ":require_moderator",
    "gamecore.actions.hosting.human_moderator:take": ":become_moderator",
    "gamecore.actions.last_day": "gamecore.actions.turns.last_day",
    "gamecore.actions.lobby": "gamecore.actions.gathering.lobby",
    "gamecore.actions.moderation": "gamecore.actions.hosting.table_controls",
    "gamecore.actions.outages:report_heard": ":report_received",
    "gamecore.actions.pauses": "gamecore.actions.turns.pauses",
    "gamecore.actions.people": "gamecore.actions.community.people",
    "gamecore.actions.play": "gamecore.actions.turns.play",
    "gamecore.actions.practice": "gamecore.actions.community.practice",
    "gamecore.actions.receiving:is_hearing": ":is_receiving",
    "gamecore.actions.refusal": "gamecore.refusal",
    "gamecore.actions.room_settings": "gamecore.actions.community.room_settings",
    "gamecore.actions.room_times": "gamecore.actions.community.room_times",
    "gamecore.actions.rooms": "gamecore.actions.community.rooms",
    "gamecore.actions.schedules": "gamecore.actions.gathering.schedules",
    "gamecore.actions.starts": "gamecore.actions.gathering.starts",
    "gamecore.actions.table": "gamecore.table",
    "gamecore.actions.talk:ANSWER_DELAY_SECONDS": (
        "gamecore.actions.turns.speaking_times:ANSWER_DELAY_SECONDS"
    ),
    "gamecore.actions.talk:QUESTIONS": "gamecore.actions.talk.questions:QUESTIONS",
    "gamecore.actions.talk:REMARK_CHANCE": "gamecore.actions.turns.speaking_times:REMARK_CHANCE",
    "gamecore.actions.talk:REMARK_HORIZON_SECONDS": (
        "gamecore.actions.turns.speaking_times:REMARK_HORIZON_SECONDS"
    ),
    "gamecore.actions.talk:REMARK_WINDOW": "gamecore.actions.turns.speaking_times:REMARK_WINDOW",
    "gamecore.actions.talk:SAYINGS_A_TURN": "gamecore.actions.talk.questions:SAYINGS_A_TURN",
    "gamecore.actions.talk:address": "gamecore.actions.talk.questions:address",
    "gamecore.actions.talk:answer": "gamecore.actions.talk.questions:answer",
    "gamecore.actions.talk:choose_topic": "gamecore.actions.talk.questions:choose_topic",
    "gamecore.actions.talk:pass_questions_on": "gamecore.actions.talk.questions:pass_questions_on",
    "gamecore.actions.talk:plan_remark": "gamecore.actions.turns.speaking_times:plan_remark",
    "gamecore.actions.talk:speaker_of": "gamecore.actions.talk.questions:speaker_of",
    "gamecore.actions.timers:EARLY_TOLERANCE": "gamecore.actions.timer_handlers:EARLY_TOLERANCE",
    "gamecore.actions.timers:Preparation": "gamecore.actions.timer_handlers:Preparation",
    "gamecore.actions.timers:fire": "gamecore.actions.timer_handlers:fire",
    "gamecore.actions.timers:on_timer": "gamecore.actions.timer_handlers:on_timer",
    "gamecore.actions.transaction": "gamecore.db.transaction",
    "gamecore.actions.turns.clock:AHEAD_DELAY_SECONDS": ":CHOSEN_MOVE_DELAY_SECONDS",
    "gamecore.actions.turns.play:carry_on": ":go_to_next_phase",
    "gamecore.actions.votes": "gamecore.actions.hosting.votes",
    "gamecore.actions.watching": "gamecore.actions.gathering.waiting_lists",
    "gamecore.ai:choose": "gamecore.games:choose_move",
    "gamecore.ai:talker": "gamecore.games:talker_for",
    "gamecore.models.ahead": "gamecore.models.chosen_moves",
    "gamecore.models.matches:Match.at_hand": ":Match.is_quick_and_current",
    "gamecore.models.moderation": "gamecore.models.hosting",
    "gamecore.models:ahead": "gamecore.models.chosen_moves",
    "gamecore.models:moderation": "gamecore.models.hosting",
    "gamecore.rules:GAMES": "gamecore.games:GAME_KEYS",
    "gamecore.rules:rules_for": "gamecore.games:rules_for",
    "gamecore.table:Table.note": ":Table.add_to_timeline",
    "telegrambot.games.base:GameScreens": ":TelegramGame",
    "telegrambot.games.base:TelegramGame.board": ":TelegramGame.board_screen.name",
    "telegrambot.games.base:TelegramGame.emoji": ":TelegramGame.words.emoji",
    "telegrambot.games.base:TelegramGame.pitch": ":TelegramGame.words.pitch",
    "telegrambot.games.base:TelegramGame.presets": ":TelegramGame.words.presets",
    "telegrambot.games.base:TelegramGame.title": ":TelegramGame.words.title",
    "telegrambot.games.deathnote.game:SCREENS": ":GAME",
    "telegrambot.games.drawing:Game": ":Drawing",
    "telegrambot.games.phantom.game:SCREENS": ":GAME",
    "telegrambot.screens.deathnote": "telegrambot.games.deathnote.game",
    "telegrambot.screens.game": "telegrambot.games.base",
    "telegrambot.screens.phantom": "telegrambot.games.phantom.game",
}
_MODULES_WITH_OLD_NAMES = {old[:end] for old in MOVED for end, at in enumerate(old) if at in ".:"}


class MovedNameWarning(DeprecationWarning): ...


def new_name(old: str) -> str:
    return old.partition(":")[0] + MOVED[old] if MOVED[old].startswith(":") else MOVED[old]


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    """Python asks it first, about every module that is imported."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _MovedModuleLoader())
        if name not in _MODULES_WITH_OLD_NAMES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, None, is_package=True)  # Its modules have all moved out.
        spec.loader = _OldNamesLoader(name, spec.origin)
        return spec


class _MovedModuleLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _warn(module.__name__)
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


class _OldNamesLoader(SourceFileLoader):
    """Loads a module as usual, and adds the names that it and its classes used to have."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        prefix = f"{module.__name__}:"
        names = [old.removeprefix(prefix) for old in MOVED if old.startswith(prefix)]
        for owner, _dot, member in (name.partition(".") for name in names if "." in name):
            setattr(getattr(module, owner), member, _OldMember(f"{prefix}{owner}.{member}"))
        old_globals = [name for name in names if "." not in name]

        def find(name: str) -> Any:
            if name in old_globals:
                _warn(prefix + name)
                return resolve_name(new_name(prefix + name))
            if name == "__all__":  # For `import *`.
                return [name for name in (*vars(module), *old_globals) if name[0] != "_"]
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        if old_globals:
            vars(module)["__getattr__"] = find


class _OldMember:
    def __init__(self, old: str) -> None:
        self._old, self._today = old, MOVED[old].partition(":")[2].partition(".")[2]

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return getattr(owner, self._today, self)
        _warn(self._old)
        return attrgetter(self._today)(instance)


def _warn(old: str) -> None:
    # The level is the program's own line: warnings skips the frames of Python's import system.
    warnings.warn(f"{old} is now {new_name(old)}", MovedNameWarning, stacklevel=3)
