"""Fails any test in which the bot or the panel writes a core table without calling an action."""

import re
import sys
from unittest import mock

import pytest
from django.db.backends.utils import CursorWrapper

_WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "(gamecore_\w+)"')
# A restore puts whole tables back, and a migration converts them.
_MAY_WRITE = (
    "gamecore.actions.",
    "django.db.migrations.",
    "telegrambot.operations.backups.",
    "tests.",
)
_MAY_NOT = ("telegrambot.", "adminpanel.", "gamecore.queries.", "gamecore.management.")


def _culprit(frame):
    """The nearest caller that is on one of the two lists decides."""
    while frame:
        module = frame.f_globals.get("__name__", "")
        if module.startswith(_MAY_WRITE):
            return None
        if module.startswith(_MAY_NOT):
            return f"{module}:{frame.f_lineno}"
        frame = frame.f_back
    return None


@pytest.fixture(autouse=True)
def stray_writes():
    """It watches every thread's connection, so Django's `execute_wrapper` would not do."""
    found, execute = [], CursorWrapper._execute_with_wrappers

    def watching(cursor, sql, *arguments, **options):
        if (write := _WRITE.match(str(sql))) and (culprit := _culprit(sys._getframe(1))):
            found.append(f"{culprit} writes {write[1]}")
        return execute(cursor, sql, *arguments, **options)

    with mock.patch.object(CursorWrapper, "_execute_with_wrappers", watching):
        yield found
    assert not found, "Only gamecore.actions may write the core's tables"
