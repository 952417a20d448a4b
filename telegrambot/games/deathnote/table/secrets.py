"""The card and the note, which show only while they are held. A forgery is drawn the same way."""

from collections.abc import Iterator
from functools import cache

from django.utils.safestring import SafeString

from gamecore.rules.deathnote import Character, Dossier, View
from telegrambot.games.deathnote import card, note
from telegrambot.games.deathnote.hints import hint
from telegrambot.games.deathnote.words import character_name
from telegrambot.games.live_table import picture_url
from telegrambot.text import Markup, _, bold, current_language
from telegrambot.ui import Scene
from telegrambot.ui.html import render, render_or_reuse


def held_card(me: Dossier) -> SafeString:
    return _card(me.character, current_language())


@cache
def _card(character: Character, language: str) -> SafeString:
    return render(
        "deathnote/table/card.html",
        picture=picture_url(f"deathnote-{character}"),
        name=character_name(character),
        lines=card.description(character).splitlines(),
    )


def held_note(scene: Scene, view: View, me: Dossier, guess: int | None = None) -> SafeString:
    if me.named_actions:
        lines = note.secrets_of(scene, view, second=False).splitlines()
        if scene.room.private:
            quiet = not view.options.first_note_works(view.turn)
            lines.append(hint(me, second=False, quiet=quiet))
    else:
        lines = list(_without_a_note(scene, me, guess))
    picture = picture_url(f"deathnote-{me.character}")
    return render_or_reuse("deathnote/table/note.html", picture=picture, lines=lines)


def _without_a_note(scene: Scene, me: Dossier, guess: int | None) -> Iterator[Markup]:
    yield _("You are {character}.", character=bold(character_name(me.character)))
    if me.kira is not None:
        yield _("🍎 Kira is {name}.", name=scene.name(me.kira))
    if me.evidence:
        yield _("🗂 Evidence against: {names}", names=note.evidence_against(me, scene.labels))
    if guess is not None:
        yield _(
            "Your guess: {name}. You can change it until the notes are collected.",
            name=scene.name(guess),
        )
