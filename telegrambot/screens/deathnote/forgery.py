"""Forged cards and notes. They come from the same code as real ones, so a photo proves nothing."""

from dataclasses import replace

from django.utils.crypto import salted_hmac

from gamecore.rules.deathnote import Stage, View, forge
from telegrambot.screens.base import Scene, Screen, in_rows, screen, tap
from telegrambot.screens.deathnote.card import card_for
from telegrambot.screens.deathnote.note import note_for
from telegrambot.screens.deathnote.words import character_name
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
    view = _forged_view(scene)
    if view.stage is not Stage.WRITE or view.me is None or not view.me.actions:
        return None
    if view.me.pages[-1].note is None:
        # A real note that nobody has touched was sent before its clock started.
        scene.match.deadline = None
    note = note_for(scene, view)
    inert = [[button and replace(button, data="forged") for button in row] for row in note.buttons]
    return replace(note, buttons=inert)


def _forged_view(scene: Scene) -> View:
    """One story for the whole match, which nobody else can work out."""
    seed = salted_hmac("sasin.forgery", scene.match.code).hexdigest()
    return forge(scene.view, scene.params["character"], int(seed, 16))
