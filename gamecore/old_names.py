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
# An old name or member is listed under today's name of its module and class.
MOVED = {
    "gamecore.actions.timers:EARLY_TOLERANCE": "gamecore.actions.timer_handlers:EARLY_TOLERANCE",
    "gamecore.actions.timers:Preparation": "gamecore.actions.timer_handlers:Preparation",
    "gamecore.actions.timers:fire": "gamecore.actions.timer_handlers:fire",
    "gamecore.actions.timers:on_timer": "gamecore.actions.timer_handlers:on_timer",
    "gamecore.ai:choose": "gamecore.games:choose_move",
    "gamecore.ai:talker": "gamecore.games:talker_for",
    "gamecore.rules:GAMES": "gamecore.games:GAME_KEYS",
    "gamecore.rules:rules_for": "gamecore.games:rules_for",
}


class MovedNameWarning(DeprecationWarning):
    pass


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    """Python asks it first, about every module that is imported."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _MovedModuleLoader())
        if not any(old.startswith((f"{name}:", f"{name}.")) for old in MOVED):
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
                return resolve_name(MOVED[prefix + name])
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
    warnings.warn(f"{old} is now {MOVED[old]}", MovedNameWarning, stacklevel=3)
