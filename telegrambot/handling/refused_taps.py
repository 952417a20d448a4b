"""Puts a refused tap on its match's timeline, with its button and the turn that it was for."""

import re

from gamecore.actions import chat_diagnostics
from gamecore.models import Player

# The verbs whose data is `verb:CODE:PHASE:...`.
_OF_A_PHASE = ("g", "ready", "diary", "kira", "write")
# These end in what somebody typed, which can look like any other argument.
_WITH_WORDS = ("line", "speech", "tell")
# A client can send any data, and nothing that might be a person's own words is kept.
_PLAIN_DATA = re.compile(r"[a-z_]{1,20}:[0-9A-Z]{6}(:[a-z_]{0,12}|:[0-9]{1,9}){0,6}")


def record(match_id: int, player: Player, code: str, data: str) -> None:
    if not _PLAIN_DATA.fullmatch(data) or data.partition(":")[0] in _WITH_WORDS:
        chat_diagnostics.record_refusal(match_id, player, code)
        return
    verb, _match, *arguments = data.split(":")
    phase = None
    if verb in _OF_A_PHASE and arguments and arguments[0].isdigit():
        phase = int(arguments.pop(0))
    chat_diagnostics.record_refusal(match_id, player, code, phase=phase, button=[verb, *arguments])
