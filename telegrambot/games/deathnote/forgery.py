"""Forged cards and notes. They come from the same code as real ones, so a photo proves nothing."""

from dataclasses import replace
from typing import Any

from django.utils.crypto import salted_hmac
from msgspec import structs

from gamecore.models import Match
from gamecore.rules.deathnote import Action, Note, View, forge
from telegrambot.games.base import game_arguments
from telegrambot.games.deathnote.card import card_for
from telegrambot.games.deathnote.note import is_open, note_for
from telegrambot.games.deathnote.words import character_name
from telegrambot.text import _, blocks
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap

screens = Screens()

READY, UNREADY = "ready", "unready"


@screens.add("deathnote.forge", perishable=True)
def menu(scene: Scene) -> Screen | None:
    if not (scene.match.live and scene.seat.by_person):
        return None
    view: View = scene.view
    buttons = [
        tap(character_name(name), "forge", scene.match.code, name)
        for name in dict.fromkeys(view.cast)
    ]
    text = _("Whose card and note shall I forge? They will look exactly like real ones.")
    return Screen(blocks(scene.heading(_("🖌 Forgery")), text), in_rows(buttons, 2))


@screens.add("deathnote.forged_card")
def forged_card(scene: Scene) -> Screen:
    return card_for(scene, _forged_view(scene))


@screens.add("deathnote.forged_note", perishable=True)
def forged_note(scene: Scene) -> Screen | None:
    """It changes and is deleted as a real note is. Otherwise a later photo would be proof."""
    if not is_open(scene, scene.params.get("turn", scene.match.phase)):
        return None
    view = _forged_view(scene)
    assert view.me is not None
    if view.me.page(view.turn) is None:
        return None
    character, notes = view.me.character, _written_so_far(scene)
    notes[view.turn] = _note_in(scene.params)
    pages = tuple(
        structs.replace(page, note=notes.get(page.turn, page.note)) for page in view.me.pages
    )
    view = structs.replace(view, me=structs.replace(view.me, pages=pages))

    scene.seat.ready_phase = view.turn if scene.params.get(READY) else None

    def rewired(button: Button) -> Button:
        ready = (button.data or "").startswith("ready:")
        arguments = [READY if scene.seat.ready_phase is None else UNREADY] if ready else []
        if not (arguments := arguments or game_arguments(button)):
            return button
        data = tap("", "forged", scene.match.code, character, view.turn, *arguments).data
        return replace(button, data=data)

    note = note_for(scene, view, second=scene.params.get("second", False))
    rows = [[button and rewired(button) for button in row] for row in note.buttons]
    return replace(note, buttons=rows)


def _note_in(params: dict[str, Any]) -> Note | None:
    return Note(Action(params["note"][0]), params["note"][1]) if "note" in params else None


def _written_so_far(scene: Scene) -> dict[int, Note | None]:
    """What this character's forgeries say, by turn. Like a real note, each lists earlier ones."""
    rows = scene.match.outgoing.filter(screen=forged_note.name, seat=scene.seat).order_by("pk")
    return {
        params["turn"]: _note_in(params)
        for params in rows.values_list("params", flat=True)
        if params["character"] == scene.params["character"] and "note" in params
    }


def _forged_view(scene: Scene) -> View:
    return forged_view_of(scene.view, scene.match, scene.params["character"])


def forged_view_of(view: View, match: Match, character: str) -> View:
    """The seed keeps the forgeries of one match consistent, and no player can work it out."""
    seed = salted_hmac("sasin.forgery", match.code).hexdigest()
    return forge(view, character, int(seed, 16))
