"""Arguments as a line of text, and whether the calls that fitted them still fit.

The text is Python's own, with nothing after the `=` of an optional one: `(a, /, b=, *, c, **d)`.
"""

from inspect import Parameter
from typing import NamedTuple

BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
STARS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


class Argument(NamedTuple):
    name: str
    kind: int
    optional: bool


def of_signature(signature):
    return [
        Argument(p.name, p.kind, p.default is not p.empty or p.kind in STARS)
        for p in signature.parameters.values()
    ]


def write(arguments):
    words, before = [], None
    for name, kind, optional in arguments:
        if before == Parameter.POSITIONAL_ONLY != kind:
            words.append("/")
        if kind == Parameter.KEYWORD_ONLY and before not in (kind, Parameter.VAR_POSITIONAL):
            words.append("*")
        words.append(STARS[kind] + name if kind in STARS else name + "=" * optional)
        before = kind
    if before == Parameter.POSITIONAL_ONLY:
        words.append("/")
    return f"({', '.join(words)})"


def read(text):
    words = [word for word in text.strip("()").split(", ") if word]
    kind = Parameter.POSITIONAL_ONLY if "/" in words else Parameter.POSITIONAL_OR_KEYWORD
    arguments = []
    for word in words:
        if word == "/":
            kind = Parameter.POSITIONAL_OR_KEYWORD
        elif word.startswith("**"):
            arguments.append(Argument(word[2:], Parameter.VAR_KEYWORD, True))
        elif word.startswith("*"):
            kind = Parameter.KEYWORD_ONLY
            if word != "*":
                arguments.append(Argument(word[1:], Parameter.VAR_POSITIONAL, True))
        else:
            arguments.append(Argument(word.removesuffix("="), kind, word.endswith("=")))
    return arguments


def breaks(old, new):
    """Each reason why a call that fitted `old` may not fit `new`."""
    by_position = [argument for argument in new if argument.kind in BY_POSITION]
    by_name = {argument.name: argument for argument in new if argument.kind in BY_NAME}
    always_given = set()
    for position, was in enumerate(old):
        if was.kind in STARS:
            if not any(argument.kind == was.kind for argument in new):
                yield f"{STARS[was.kind]}{was.name} is gone"
            continue
        in_its_place = by_position[position] if position < len(by_position) else None
        now = by_name.get(was.name) if was.kind in BY_NAME else in_its_place
        if now is None:
            yield f"{was.name} is gone"
        elif was.kind in BY_POSITION and now != in_its_place:
            yield f"{was.name} has moved"
        if now and not was.optional:
            always_given.add(now.name)
    for argument in new:
        if not argument.optional and argument.name not in always_given:
            yield f"{argument.name} is now required"
