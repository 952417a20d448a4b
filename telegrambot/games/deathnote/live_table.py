"""Death Note on a live page. Until something is held, every character's page looks the same."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString

from gamecore.actions.talk import guesses
from gamecore.rules.deathnote import Dossier, Stage, View
from telegrambot.games.deathnote.table import console, controls, ending, page_taps, public, secrets
from telegrambot.games.live_table import LiveTable, TableScene
from telegrambot.text import plain_text


class DeathNoteTable(LiveTable):
    template = "deathnote/table.html"
    ended_template = "deathnote/ended.html"
    ending_steps = ending.Step.NEWS
    stylesheets = ("deathnote/table.css",)
    scripts = ("deathnote/table.js",)
    chat_verbs = ("kira",)
    routes = page_taps.routes

    def pictures(self, scene: TableScene) -> Sequence[str]:
        return [f"deathnote-{card}" for card in (*dict.fromkeys(scene.view.cast), "blood")]

    def context(self, scene: TableScene) -> dict[str, Any]:
        context = dict(scene.for_all(_everybodys))
        if scene.moderates:
            context |= console.context(scene)
        elif scene.seated and scene.view.me:
            context |= _players(scene, scene.view, scene.view.me)
        ring = public.ring_to_tap if "sheet" in context else public.ring_to_watch
        return context | {"ring": scene.for_all(ring)}

    def ended_context(self, scene: TableScene) -> dict[str, Any]:
        return {"ending": scene.for_all(self._ending)}

    def _ending(self, scene: TableScene) -> SafeString:
        return ending.draw(scene, ending.step_of(scene.match, self.steps_to_come(scene)))


def _everybodys(scene: TableScene) -> dict[str, Any]:
    view: View = scene.view
    dealing = view.stage is Stage.DEAL
    return {
        "title": plain_text("Turn {turn}", turn=public.turn_of(view)),
        "status": plain_text("The Shinigami is dealing the notes.") if dealing else "",
        "code": scene.match.code,
        "phase": scene.match.phase,
        "news": public.latest_news(scene),
        "progress": public.progress(scene),
        "accusations": public.accusations(scene),
        "talk": public.talk(scene),
        "reference": public.reference(scene),
    }


def _players(scene: TableScene, view: View, me: Dossier) -> dict[str, Any]:
    guess = None
    if not scene.running or view.stage is not Stage.WRITE:
        offered = controls.for_waiting(scene)
    elif me.seat in view.in_play:
        offered = controls.for_writer(scene, view, me.seat)
    else:
        guess = guesses.made_by(scene.seat, view.turn)
        offered = controls.for_guesser(scene, guessed=guess is not None)
    return offered | {
        "me": me.seat,
        "card": secrets.held_card(me),
        "note": secrets.held_note(scene, view, me, guess),
        "forgery": scene.for_all(controls.forgery_sheet),
    }
