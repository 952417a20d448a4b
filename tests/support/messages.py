"""Finds the messages that the bot's source and the games' templates mark for translation."""

import ast
import re
from pathlib import Path

import polib

PACKAGE = Path(__file__).parents[2] / "telegrambot"


def marked():
    """Each (message, plural or None) with the file that first uses it."""
    found = {}
    for file in sorted(PACKAGE.rglob("*.py")):
        calls = [
            node for node in ast.walk(ast.parse(file.read_text())) if isinstance(node, ast.Call)
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", "")
            if name in ("_", "N_", "ngettext", "plain_text") and isinstance(
                call.args[0], ast.Constant
            ):
                plural = call.args[1].value if name == "ngettext" else None
                found.setdefault((call.args[0].value, plural), file)
    for file in sorted(PACKAGE.rglob("*.html")):
        for _quote, message in re.findall(r"""{% text (["'])(.*?)\1""", file.read_text()):
            found.setdefault((message, None), file)
    return found


def translated(language="ko"):
    """Each (catalogue file, entry)."""
    files = sorted((PACKAGE / "locale" / language).glob("*.po"))
    return [(file, entry) for file in files for entry in polib.pofile(str(file))]
