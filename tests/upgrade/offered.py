"""All that Sasin offers to programs and people by name, as lines of `kind name(arguments)`.

`python -m tests.upgrade.offered` adds this version's list to its folder under releases/.
"""

import os
import re
import runpy
import sys
import tomllib
from inspect import Parameter, signature
from pathlib import Path
from unittest import mock

import django
from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import get_resolver
from starlette.routing import Route

from telegrambot.emulator import Telegram
from tests.upgrade import python_names, signatures

RELEASES = Path(__file__).parent / "releases"
SETTING_PREFIXES = ("SASIN_", "TELEGRAM_", "DATABASE_", "CELERY_")


def lines():
    for kind, names in other_than_python().items():
        for name, arguments in sorted(names.items()):
            yield _line(kind, name, arguments)
    for name in sorted(set(python_names.offered())):
        yield _line("python", name, python_names.arguments(name))


def broken(listed):
    """Each of the listed lines that no longer holds, with the reason."""
    today = other_than_python()
    for line in listed:
        kind, name, old = re.fullmatch(r"(\S+) (.*?)(\([^()]*\))?", line).groups()
        try:
            new = python_names.arguments(name) if kind == "python" else today[kind][name]
        except (ImportError, AttributeError, KeyError):
            yield f"{line}: it is gone"
            continue
        if old and new is None:
            yield f"{line}: it can no longer be called"
        elif old:
            yield from (f"{line}: {why}" for why in signatures.breaks(signatures.read(old), new))


def other_than_python():
    """By kind and name, the arguments, or None for what takes none."""
    from gamecore.site.celery import app
    from telegrambot.wiring import ROUTES

    app.loader.import_default_modules()
    parsers = dict(_command_parsers())
    return {
        "command": {name: list(_flags(actions)) for name, actions in parsers.items()},
        "choice": dict.fromkeys(_choices(parsers)),
        "setting": dict.fromkeys(_settings()),
        "route": dict.fromkeys([*_django_routes(get_resolver(), "/"), *_routes_before_django()]),
        "chat-command": {
            f"/{name} in {where.name.lower()}": None
            for name, command in ROUTES.commands.items()
            for where in command.where
        },
        "start-link": dict.fromkeys(ROUTES.starts),
        "button": dict.fromkeys(ROUTES.taps),
        "task": {
            name: signatures.of_signature(signature(task.run))
            for name, task in app.tasks.items()
            if name.startswith(python_names.OURS)
        },
    }


def _line(kind, name, arguments):
    return f"{kind} {name}{'' if arguments is None else signatures.write(arguments)}"


def _command_parsers():
    djangos = {action.dest for action in BaseCommand().create_parser("", "")._actions}
    for name, app in get_commands().items():
        if app.startswith(python_names.OURS):
            actions = load_command_class(app, name).create_parser("sasin", name)._actions
            yield name, [action for action in actions if action.dest not in djangos]


def _flags(actions):
    for action in sorted(actions, key=lambda action: bool(action.option_strings)):
        if not action.option_strings:
            yield signatures.Argument(action.dest, Parameter.POSITIONAL_ONLY, not action.required)
        for flag in action.option_strings:
            yield signatures.Argument(flag, Parameter.KEYWORD_ONLY, not action.required)


def _choices(parsers):
    for name, actions in parsers.items():
        for action in actions:
            for choice in action.choices or ():
                yield " ".join([name, *action.option_strings[-1:], str(choice)])


def _settings():
    """The variables that the settings really read. Some are read only if there is a token."""
    environ = type(os.environ)
    with (
        mock.patch.dict(os.environ, TELEGRAM_BOT_TOKEN=Telegram().token),
        mock.patch.object(
            environ, "__getitem__", autospec=True, side_effect=environ.__getitem__
        ) as read,
    ):
        runpy.run_path(sys.modules["gamecore.site.settings"].__file__)
    return {call.args[1] for call in read.mock_calls if call.args[1].startswith(SETTING_PREFIXES)}


def _django_routes(resolver, prefix):
    for entry in resolver.url_patterns:
        # A placeholder's name and type are no part of an address.
        path = prefix + re.sub(r"<[^>]*>", "*", str(entry.pattern))
        if hasattr(entry, "url_patterns"):
            yield from _django_routes(entry, path)
        elif entry.name:
            yield path


def _routes_before_django():
    from telegrambot.runtime import web

    with mock.patch.object(Route, "__init__", autospec=True, side_effect=Route.__init__) as made:
        web.site(mock.Mock())
    return [call.args[1] for call in made.mock_calls]


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    checkout = Path(sys.modules["gamecore"].__file__).parents[1]
    version = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["version"]
    file = RELEASES / version / "names.txt"
    if file.exists():
        sys.exit(f"{file} exists, and a release's list is never made again.")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines()))
    print(f"Wrote {file}")


if __name__ == "__main__":
    main()
