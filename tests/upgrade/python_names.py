"""The Python names that Sasin offers, each as `module:name` or `module:Class.member`."""

import ast
import enum
import inspect
import logging
import pkgutil
import textwrap
import warnings
from functools import cache
from importlib import import_module
from typing import TypeVar, is_typeddict

from django.db.models import Model

from gamecore.old_names import MOVED
from tests.upgrade import signatures

OURS = ("gamecore", "telegrambot", "adminpanel")
WITH_SUBMODULES = ("gamecore.actions", "gamecore.queries", "gamecore.timing")
MODULES = (
    "gamecore.ai",
    "gamecore.games",
    "gamecore.models",
    "gamecore.refusal",
    "gamecore.table",
    "gamecore.db.transaction",
    "gamecore.records",
    "gamecore.rules",
    "gamecore.rules.base",
    "telegrambot.art",
    "telegrambot.emulator",
)
NAMED_IN_THE_DOCS = (
    "adminpanel.guard:page",
    "gamecore.ai.deathnote:STRATEGIES",
    "gamecore.ai.phantom:STRATEGIES",
    "gamecore.presenter:Presenter",
    "gamecore.rules.deathnote:RULES",
    "gamecore.rules.phantom:RULES",
    "gamecore.site.languages:listed_language",
    "telegrambot.art.deathnote:disguise",
    "telegrambot.emulator.errors:Impossible",
    "telegrambot.emulator.faults:Faults",
    "telegrambot.games.base:TelegramGame",
    "telegrambot.games.drawing:Drawing",
    "telegrambot.text:N_",
    "telegrambot.text:_",
    "telegrambot.text:in_a_line",
    "telegrambot.text:listed",
    "telegrambot.text:ngettext",
    "telegrambot.text:plain_text",
)
# What `look_up` gives for an attribute that only instances have.
FIELD = object()


def offered():
    modules = list(MODULES)
    for package in WITH_SUBMODULES:
        found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        modules += [module.name for module in found]
    for module in modules:
        yield from _in_module(import_module(module))
    for name in NAMED_IN_THE_DOCS:
        yield from _with_members(name)


def look_up(name):
    """Imports it, as a program would. Raises ImportError or AttributeError if it is gone."""
    module, _, path = name.partition(":")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        found = import_module(module)
        for part in path.split("."):
            if inspect.isclass(found) and not hasattr(found, part) and part in _members(found):
                return FIELD
            found = getattr(found, part)
    return found


def arguments(name):
    """None for what is not called, or is called with arguments that are not Sasin's."""
    found = look_up(name)
    if inspect.isclass(found):
        if issubclass(found, enum.Enum | Model) or is_typeddict(found) or not _is_ours(found):
            return None
        if issubclass(found, Exception) and not inspect.isfunction(found.__init__):
            return None
        if getattr(found, "_is_protocol", False):
            return None
    elif not inspect.isroutine(inspect.unwrap(found)) or not callable(found):
        return None
    listed = signatures.of_signature(inspect.signature(found))
    return listed[1:] if listed and listed[0].name == "self" else listed


def _in_module(module):
    body = ast.parse(inspect.getsource(module)).body
    # What a package imports is what it exports.
    imports = [s for s in body if isinstance(s, ast.ImportFrom) and hasattr(module, "__path__")]
    exported = (alias.name for s in imports if s.module.startswith(OURS) for alias in s.names)
    for name in {*_defined(body), *exported}:
        if f"{module.__name__}:{name}" in MOVED:
            continue
        value = getattr(module, name)
        if name.startswith("_") or isinstance(value, logging.Logger | TypeVar):
            continue
        yield from _with_members(f"{module.__name__}:{name}")
        if inspect.ismodule(value):
            yield from _in_module(value)


def _with_members(name):
    yield name
    found = look_up(name)
    if inspect.isclass(found) and _is_ours(found):
        for member in _members(found):
            yield from _with_members(f"{name}.{member}")


@cache
def _members(cls):
    """Read from the source, which tells Sasin's own from what a library adds to a class."""
    names = set()
    for ancestor in filter(_is_ours, cls.__mro__):
        try:
            (definition,) = ast.parse(textwrap.dedent(inspect.getsource(ancestor))).body
        except OSError:  # It was made by a call, not by a class statement.
            continue
        names.update(_defined(definition.body))
        names.update(
            node.attr
            for node in ast.walk(definition)
            if isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Store)
            and getattr(node.value, "id", "") == "self"
        )
    return {name for name in names if not name.startswith("_") and name != "Meta"}


def _defined(statements):
    for statement in statements:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            for target in getattr(statement, "targets", None) or [statement.target]:
                names = getattr(target, "elts", [target])
                yield from (name.id for name in names if isinstance(name, ast.Name))


def _is_ours(cls):
    return cls.__module__.startswith(OURS)
