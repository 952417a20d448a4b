"""Forged cards and notes. They come from the same code as real ones, so a photo proves nothing."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.crypto import salted_hmac
from msgspec import structs

from gamecore.rules.deathnote import Action, Note, Stage, View, forge
from telegrambot.screens.base import Button, Scene, Screen, in_rows, screen, tap
from telegrambot.screens.deathnote.card import card_for
from telegrambot.screens.deathnote.note import collected, note_for
from telegrambot.screens.deathnote.words import character_name
from telegrambot.screens.game import game_arguments
from telegrambot.text import _, blocks


@screen("deathnote.forge")
def menu(scene: Scene) -> Screen:
    view: View = scene.view
    buttons = [
        tap(character_name(name), "forge", scene.match.code, name)
        for name in dict.fromkeys(view.cast)
    ]
    text = _("Whose card and note shall I forge? They will look exactly like real ones.")
    return Screen(blocks(scene.heading(_("🖌 Forgery")), text), in_rows(buttons, 2))


@screen("deathnote.forged_card")
def forged_card(scene: Scene) -> Screen:
    return card_for(scene, _forged_view(scene))


@screen("deathnote.forged_note")
def forged_note(scene: Scene) -> Screen | None:
    """It follows its buttons as a real note does, or a photo of a later step would be proof.

    Each button carries `marks`: the turn, what is written, and the action that wants a name.
    """
    view = _forged_view(scene)
    assert view.me is not None
    marks = scene.params.get("marks")
    turn, written, picking = (*marks, "", "")[:3] if marks else (str(view.turn), "", "")
    page = view.me.page(int(turn)) if turn.isdecimal() else None
    if page is None:
        return None
    page = structs.replace(page, note=_read(written, view.seats))
    pages = tuple(page if other.turn == page.turn else other for other in view.me.pages)
    me = structs.replace(view.me, pages=pages)
    view = structs.replace(view, me=me)
    if view.stage is not Stage.WRITE or view.turn != page.turn:
        return collected(scene, view, page.turn) if marks else None
    if not marks:
        # A real note that nobody has touched was sent before its clock started.
        scene.match.deadline = None

    def rewired(button: Button) -> Button:
        following = _after(game_arguments(button), written if page.note else "")
        data = tap("", "forged", scene.match.code, me.character, page.turn, *following).data
        return replace(button, data=data)

    action = next(
        (known for known, names in me.actions.items() if names and known == picking), None
    )
    note = note_for(scene, view, action)
    rows = [[button and rewired(button) for button in row] for row in note.buttons]
    return replace(note, buttons=rows)


def _after(arguments: Sequence[str], written: str) -> tuple[str, str]:
    """What is written, and what wants a name, after a tap on a real note's button."""
    match arguments:
        case [Action.BLANK]:
            return Action.BLANK, ""
        case [action, target]:
            return f"{action}.{target}", ""
        case [action] if action in tuple(Action):
            return written, action
    return written, ""


def _read(written: str, seats: int) -> Note | None:
    action, _dot, target = written.partition(".")
    if written == Action.BLANK:
        return Note(Action.BLANK)
    if action in tuple(Action) and target in map(str, range(seats)):
        return Note(Action(action), int(target))
    return None


def _forged_view(scene: Scene) -> View:
    """One story for the whole match, which nobody else can work out."""
    seed = salted_hmac("sasin.forgery", scene.match.code).hexdigest()
    return forge(scene.view, scene.params["character"], int(seed, 16))
