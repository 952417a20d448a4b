"""The taps that only Death Note's page has."""

import json
from urllib.parse import unquote

from msgspec import structs

from gamecore.actions.hosting import human_moderator, table_controls
from gamecore.models import PLAYING
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import Action, Dossier, Note, View
from telegrambot.games.base import GameTap
from telegrambot.games.deathnote import taps
from telegrambot.games.deathnote.forgery import forged_view_of
from telegrambot.games.deathnote.note_buttons import NAME
from telegrambot.games.deathnote.table import secrets
from telegrambot.handling import Answer, Request, Routes, number
from telegrambot.text import _
from telegrambot.ui import Scene

routes = Routes()


@routes.tap("write")
def write(request: Request, code: str, phase: str, switch: str, target: str) -> Answer:
    """No refusal depends on the writer's character, since a neighbour can read a toast."""
    table = request.table(code)
    seat = table.own_seat(request.player)
    table.require_phase(number(phase))
    if not table.in_play(seat):
        raise Refusal("out_of_play")
    view: View = table.view(seat.index)
    if view.me is None or number(target) not in view.in_play:
        raise Refusal("deathnote.target_out")
    note = nearest_note(view.me, number(target), second=bool(number(switch)))
    second = note.action is not view.me.action_for_name(second=False)
    button = [Action.BLANK] if note.target is None else [NAME, target, f"{second:d}"]
    return taps.answer(table, GameTap(request.player, number(phase), button, None))


def nearest_note(me: Dossier, target: int, *, second: bool) -> Note:
    """The action asked for if it can take this name, or else the usual one, or else a pass."""
    for action in (me.action_for_name(second=second), me.action_for_name(second=False)):
        if target in me.actions.get(action, ()):
            return Note(action, target)
    return Note(Action.BLANK)


@routes.tap("forgery")
def forge(request: Request, code: str, character: str) -> Answer:
    """Nothing is stored. The answer is JSON, which the page shows in place of the real thing."""
    table = request.table(code)
    table.require(*PLAYING)
    match, seat = table.match, table.own_seat(request.player)
    real: View = table.view(seat.index)
    if real.me is None or character not in real.cast:
        raise Refusal("unknown_button")
    view = forged_view_of(real, match, character)
    me = view.me
    assert me is not None
    if me.named_actions and (written := real.me.pages[-1].note):
        # The page around it says that something is written.
        if written.target is not None:
            written = nearest_note(me, written.target, second=False)
        me = structs.replace(
            me, pages=(*me.pages[:-1], structs.replace(me.pages[-1], note=written))
        )
    scene = Scene({}, "", match.room, match, request.player, seat)
    note = secrets.held_note(scene, structs.replace(view, me=me), me)
    return Answer(json.dumps({"card": secrets.held_card(me), "note": note}))


@routes.tap("speech")
def speak(request: Request, code: str, text: str) -> Answer:
    human_moderator.speak(request.table(code), request.player, unquote(text))
    return Answer(_("Done. The group has been told."))


@routes.tap("lastcall")
def last_call(request: Request, code: str, phase: str) -> None:
    table = request.table(code)
    human_moderator.require_moderator(table, request.player)
    table.require_phase(number(phase))
    if table_controls.would_force_passes(table):
        raise Refusal("soon_anyway")
    table_controls.collect(table, table_controls.Actor(request.player))
