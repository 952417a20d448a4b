"""Finds the texts that the source and the templates mark for translation, and where each is shown.

It reads the installed files, so a template for translators is never out of date.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from telegrambot.text.markup import ANSWER_LENGTH, CAPTION_LENGTH, PAGE_LENGTH

PACKAGE = Path(__file__).parent.parent


class Place(NamedTuple):
    limit: int
    name: str


MESSAGE = Place(PAGE_LENGTH, "a message")
CAPTION = Place(CAPTION_LENGTH, "a picture's caption")
COMMAND = Place(256, "a command's description")
POP_UP = Place(ANSWER_LENGTH, "the pop-up after a tap")
# Telegram gives a description 512, and ours is these two texts together.
DESCRIPTION = Place(390, "the bot's description")
SHORT_DESCRIPTION = Place(120, "the bot's short description")
# Telegram names no limit, but its apps cut a label off well before this.
BUTTON = Place(64, "a button")

_MARKS = ("_", "N_", "ngettext", "plain_text")
_TEMPLATE_MARK = re.compile(r"""{% text (["'])(.*?)\1""")
# A call that shows a text, with the position of that argument.
_SHOWN_BY = {
    "Answer": (0, POP_UP),
    "Button": (0, BUTTON),
    "tap": (0, BUTTON),
    "game_tap": (0, BUTTON),
    "link": (0, BUTTON),
    "Choice": (0, BUTTON),
    "ListedCommand": (1, COMMAND),
    "set_my_description": (0, DESCRIPTION),
    "set_my_short_description": (0, SHORT_DESCRIPTION),
}
# The constants, arguments and functions whose texts are shown by another module.
_SHOWN_ELSEWHERE = {
    "REASONS": POP_UP,
    "REFUSALS": POP_UP,
    "refusals": POP_UP,
    "PORTRAITS": CAPTION,
    "summary": POP_UP,
}


class Use(NamedTuple):
    file: str
    line: int
    about: tuple[str, ...]
    """What the source says: the module's job, the names and comments around it, and its values."""


@dataclass
class Text:
    english: str
    plural: str | None
    uses: list[Use] = field(default_factory=list)
    place: Place = MESSAGE
    """Of those where it is known to be shown, the one with the least room."""

    @property
    def is_on_a_card(self) -> bool:
        return any(use.file == "art/lettering.py" for use in self.uses)


@cache
def texts() -> Mapping[str, Text]:
    """By their English, in the order of the source."""
    found: dict[str, Text] = {}
    for file in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html")]):
        name, source = file.relative_to(PACKAGE).as_posix(), file.read_text(encoding="utf-8")
        for each in (_in_module if file.suffix == ".py" else _in_template)(name, source):
            text = found.setdefault(each.english, Text(each.english, each.plural))
            text.uses += each.uses
            text.place = min(text.place, each.place)
    return found


def _in_template(file: str, source: str) -> Iterator[Text]:
    for mark in _TEMPLATE_MARK.finditer(source):
        line = source.count("\n", 0, mark.start()) + 1
        yield Text(mark[2], None, [Use(file, line, ("On a web page.",))])


def _in_module(file: str, source: str) -> Iterator[Text]:
    if not re.search(r"\b(N?_|ngettext|plain_text)\(", source):
        return
    module, lines = ast.parse(source), source.split("\n")
    job = (ast.get_docstring(module) or "").partition("\n")[0]
    places = _places(module)
    for call, english, around in _marks(module, ()):
        names = [name for node in around if (name := _name_of(node))]
        comments = [comment for node in around for comment in _comments_above(node, lines)]
        values = [
            f"{{{each.arg}}} is {ast.unparse(each.value)}" for each in call.keywords if each.arg
        ]
        about = tuple(filter(None, (job, " > ".join(names), *comments, *values)))
        shown = [_SHOWN_ELSEWHERE.get(name.lstrip("_"), MESSAGE) for name in names]
        plural = ast.literal_eval(call.args[1]) if _called(call) == "ngettext" else None
        place = min([MESSAGE, *shown, *places[call]])
        yield Text(english, plural, [Use(file, call.lineno, about)], place)


def _marks(
    node: ast.AST, around: tuple[ast.AST, ...]
) -> Iterator[tuple[ast.Call, str, tuple[ast.AST, ...]]]:
    """Each marked text, with the nodes that hold it from the outermost to itself."""
    around = (*around, node)
    match node:
        case ast.Call(ast.Name(name), [ast.Constant(str(english)), *_rest]) if name in _MARKS:
            yield node, english, around
        case ast.Dict(keys, values):
            for key, value in zip(keys, values, strict=True):
                yield from _marks(value, (*around, key) if key else around)
            return
    for child in ast.iter_child_nodes(node):
        yield from _marks(child, around)


def _name_of(node: ast.AST) -> str | None:
    match node:
        case (
            ast.FunctionDef(name)
            | ast.keyword(name)
            | ast.Assign([ast.Name(name)])
            | ast.AnnAssign(ast.Name(name))
        ):
            return name
        case ast.Constant() | ast.Attribute(ast.Name()):  # A dictionary's key.
            return ast.unparse(node)
    return None


def _comments_above(node: ast.AST, lines: list[str]) -> list[str]:
    first = last = getattr(node, "lineno", 1) - 1
    while first and lines[first - 1].lstrip().startswith("# "):
        first -= 1
    return [line.lstrip("# ") for line in lines[first:last]]


def _places(module: ast.Module) -> Mapping[ast.AST, list[Place]]:
    """Follows what is shown back through its function's variables and the module's tables."""
    tables = {
        name: [node]
        for node in module.body
        if isinstance(node, ast.Assign | ast.AnnAssign) and (name := _name_of(node))
        # A table of records holds texts for several places.
        if all(_called(inner) in (None, "N_") for inner in ast.walk(node))
    }
    places: defaultdict[ast.AST, list[Place]] = defaultdict(list)
    for statement in module.body:
        nodes = list(ast.walk(statement))
        values: defaultdict[str | None, list[ast.expr]] = defaultdict(list)
        for node in nodes:
            if isinstance(node, ast.Assign):
                values[_name_of(node)].append(node.value)
        for shown, place in filter(None, map(_shown, nodes)):
            parts, followed = [shown], set()
            while parts:
                for part in ast.walk(parts.pop()):
                    places[part].append(place)
                    if isinstance(part, ast.Name) and part.id not in followed:
                        followed.add(part.id)
                        earlier = [each for each in values[part.id] if each.lineno < part.lineno]
                        parts += earlier or tables.get(part.id, [])
    return places


def _shown(node: ast.AST) -> tuple[ast.AST, Place] | None:
    if not isinstance(node, ast.Call):
        return None
    name = _called(node)
    position, place = _SHOWN_BY.get(name or "", (0, None))
    if name == "Screen" and any(
        # Where the picture is conditional, a long text goes without it.
        keyword.arg == "picture" and not isinstance(keyword.value, ast.IfExp)
        for keyword in node.keywords
    ):
        place = CAPTION
    return (node.args[position], place) if place and position < len(node.args) else None


def _called(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return None
