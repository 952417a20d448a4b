"""Death Note on a live page. Until it is held, every character's page looks the same."""

from collections.abc import Iterator, Sequence
from typing import Any

from gamecore.actions.talk import diaries, guesses
from gamecore.ai.base import Topic
from gamecore.queries.claims import QUESTION
from gamecore.queries.diaries import own_line
from gamecore.rules.deathnote import Action, Dossier, Stage, View
from telegrambot.games.base import game_tap
from telegrambot.games.deathnote import card, note
from telegrambot.games.deathnote.note_buttons import NAME, offers_ready
from telegrambot.games.deathnote.talk import TOPICS
from telegrambot.games.deathnote.words import character_name
from telegrambot.games.live_table import LiveTable, TableScene, picture_url
from telegrambot.text import Markup, _, bold, lines, plain_text
from telegrambot.ui import Button, tap


class DeathNoteTable(LiveTable):
    template = "deathnote/table.html"
    chat_verbs = ("kira",)

    def pictures(self, scene: TableScene) -> Sequence[str]:
        return [f"deathnote-{character}" for character in dict.fromkeys(scene.view.cast)]

    def context(self, scene: TableScene) -> dict[str, Any]:
        view: View = scene.view
        shown = scene if scene.moderates else scene.group
        context = {
            "title": shown.pictured["title"],
            "status": scene.for_all(_news),
            "drawn": shown.drawn,
            "turn": view.turn,
        }
        if view.me:
            context["picture"] = picture_url(f"deathnote-{view.me.character}")
            context["secret"] = _secret(scene, view.me)
        if not scene.running:
            return context
        if scene.moderates:
            return context | {"console": _console(scene, view), "dealing": view.stage is Stage.DEAL}
        if view.me and view.stage is Stage.WRITE:
            in_play = view.me.seat in view.in_play
            context |= _turn(scene, view, view.me) if in_play else _guess(scene, view)
        return context


def _news(scene: TableScene) -> str:
    view: View = scene.view
    if view.stage is not Stage.WRITE:
        return plain_text("The Shinigami is dealing the notes.")
    if not view.news:
        return ""
    news, labels = view.news[-1], scene.labels
    told = [
        *(plain_text("🚔 {name} was arrested last turn.", name=labels[n]) for n in news.arrested),
        *(plain_text("🩸 {name} was killed last turn.", name=labels[n]) for n in news.killed),
    ]
    return " ".join(told) or plain_text("Nobody died last turn.")


def _secret(scene: TableScene, me: Dossier) -> Markup:
    if not me.named_actions:
        identity = _("You are {character}.", character=bold(character_name(me.character)))
        return lines(identity, card.description(me.character))
    return note.secrets_of(scene, scene.view, second=False)


def _turn(scene: TableScene, view: View, me: Dossier) -> dict[str, Any]:
    match, labels = scene.match, scene.labels
    written = me.pages[-1].note is not None
    return scene.for_all(_everybodys_buttons) | {
        "written": written,
        "ready": _ready_button(scene) if written and offers_ready(scene) else None,
        "others": [(seat, labels[seat]) for seat in view.in_play if seat != me.seat],
        "questions": list(_open_questions(scene, view, me)),
        "diary": own_line(scene.seat, match.phase) or "",
    }


def _everybodys_buttons(scene: TableScene) -> dict[str, Any]:
    match, labels = scene.match, scene.labels
    return {
        "code": match.code,
        "keypads": [
            [game_tap(labels[seat], match, NAME, seat, switch) for seat in scene.view.in_play]
            for switch in (0, 1)
        ],
        "blank": game_tap(_("Pass"), match, Action.BLANK),
        "topics": [(topic.value, plain_text(text)) for topic, text in TOPICS.items()],
        "diary_limit": diaries.LINE_LIMIT,
    }


def _ready_button(scene: TableScene) -> Button:
    match = scene.match
    if scene.seat.ready_phase == match.phase:
        return tap(_("I need more time"), "ready", match.code, match.phase, 0)
    return tap(_("✅ Ready"), "ready", match.code, match.phase, 1, style="success")


def _open_questions(
    scene: TableScene, view: View, me: Dossier
) -> Iterator[tuple[Markup, list[Button]]]:
    said = scene.recent_talk
    answered = {entry.data.get("question") for entry in said}
    for entry in said:
        if entry.kind != QUESTION or entry.data["target"] != me.seat or entry.pk in answered:
            continue
        topic = entry.data["topic"]
        choices: list[tuple[str, object]]
        if topic == Topic.CHARACTER:
            choices = [(character_name(name), name) for name in dict.fromkeys(view.cast)]
        elif topic == Topic.HELD:
            choices = [(_("Yes"), "yes"), (_("No"), "no")]
        else:
            choices = [(scene.labels[seat], seat) for seat in view.in_play if seat != me.seat]
        asked = _(
            "🗣 {asker} asks {target}: “{question}”",
            asker=scene.name(entry.data["asker"]),
            target=scene.name(me.seat),
            question=_(TOPICS[topic]),
        )
        yield (
            asked,
            [
                tap(text, "reply", scene.match.code, entry.phase, topic, value)
                for text, value in (*choices, (_("🤐 No comment"), "silent"))
            ],
        )


def _guess(scene: TableScene, view: View) -> dict[str, Any]:
    chosen, code = guesses.made_by(scene.seat, view.turn), scene.match.code
    return {
        "guesses": [
            tap(f"✓ {label}" if seat == chosen else label, "kira", code, view.turn, seat)
            for seat, label in enumerate(scene.labels)
            if seat in view.in_play
        ]
    }


def _console(scene: TableScene, view: View) -> list[Button]:
    code, phase = scene.match.code, scene.match.phase
    if view.stage is Stage.DEAL:
        names = [tap(scene.labels[seat], "deal", code, phase, seat) for seat in view.in_play]
        return [*names, tap(_("🎲 At random"), "deal", code, phase, "any")]
    if view.notes_in == len(view.in_play):
        return [tap(_("📥 Collect now"), "gather", code, phase, "sure", style="success")]
    return [tap(_("📥 Collect anyway"), "gather", code, phase, "sure", style="danger")]
