"""A program that was written against a release keeps working."""

import inspect

import pytest

from gamecore.actions.community import bans
from telegrambot.wiring import ROUTES
from tests.upgrade import offered, signatures


@pytest.mark.parametrize(
    "file", sorted(offered.RELEASES.glob("*/names.txt")), ids=lambda file: file.parent.name
)
def test_every_name_of_a_release_is_still_offered(file):
    assert list(offered.broken(file.read_text().splitlines())) == []


def test_a_loss_is_reported_with_its_line(monkeypatch):
    listed = [
        "python gamecore.actions.community.bans:ban(player, reason)",
        "python gamecore.actions.community.bans:lift(ban)",
        "python gamecore.models:Match.Status.GONE",
        "python gamecore.actions.gone:name",
        "chat-command /new in group",
        "command backup(file=, /, *, --overwrite=, --quiet=)",
        "setting SASIN_UNREAD",
    ]
    offered.other_than_python()
    monkeypatch.setattr(bans, "ban", lambda player, reason, until=None: None)
    monkeypatch.setattr(bans, "lift", lambda ban, reason: None)
    monkeypatch.delitem(ROUTES.commands, "new")
    assert [problem.rpartition(": ")[0] for problem in offered.broken(listed)] == listed[1:]


@pytest.mark.parametrize(
    ("old", "new", "reasons"),
    [
        ("(a, b=)", lambda a, b=0, c=0, *more, d=0: 0, []),
        ("(a, b)", lambda a=0, b=0: 0, []),
        ("(a, /, *, b)", lambda renamed, b: 0, []),
        ("(a, b=)", lambda a: 0, ["b is gone"]),
        ("(a)", lambda b: 0, ["a is gone", "b is now required"]),
        ("(a, b=)", lambda a, b: 0, ["b is now required"]),
        ("(a)", lambda a, *, b: 0, ["b is now required"]),
        ("(a, b=)", lambda a, c=0, b=0: 0, ["b has moved"]),
        ("(a, b=)", lambda a, *, b=0: 0, ["b has moved"]),
        ("(a=)", lambda a=0, /: 0, ["a is gone"]),
        ("(*a, b=, **c)", lambda b=0: 0, ["*a is gone", "**c is gone"]),
    ],
)
def test_which_changes_of_arguments_break_a_call(old, new, reasons):
    assert signatures.write(signatures.read(old)) == old
    now = signatures.of_signature(inspect.signature(new))
    assert list(signatures.breaks(signatures.read(old), now)) == reasons
