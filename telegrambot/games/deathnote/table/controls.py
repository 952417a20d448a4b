"""A player's controls. They rest on nothing secret, so every character's look the same."""

from typing import Any

from django.utils.safestring import SafeString

from gamecore.actions.talk import diaries, questions
from gamecore.ai.base import Topic
from gamecore.queries.claims import QUESTION
from gamecore.queries.diaries import own_line
from gamecore.rules.deathnote import Action, Character, View
from telegrambot.games.base import game_tap
from telegrambot.games.deathnote import accusing, tally
from telegrambot.games.deathnote.note_buttons import offers_ready
from telegrambot.games.deathnote.table import public
from telegrambot.games.deathnote.talk import TOPICS, question_line
from telegrambot.games.deathnote.words import character_name
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.text import Markup, _, plain, plain_text
from telegrambot.ui import Button, tap
from telegrambot.ui.html import render_or_reuse
from telegrambot.ui.notices import missed_warning


def for_writer(scene: TableScene, view: View, seat: int) -> dict[str, Any]:
    """For somebody in play, while the notes are written."""
    match = scene.match
    assert view.me is not None
    written = view.me.pages[-1].note is not None
    return {
        "writing": True,
        "sheet": scene.for_all(_writers_sheet),
        "step": _next_step(scene, written=written),
        "blank": game_tap(_("Pass"), match, Action.BLANK),
        "offers_ready": offers_ready(scene),
        "ready": _ready_button(scene) if written else None,
        "accuses": tally.accused_by(view, seat),
        "warning": _warning(scene, view, seat),
        "question": _open_question(scene, view, seat),
        "diary": own_line(scene.seat, match.phase) or "",
        "diary_limit": diaries.LINE_LIMIT,
    }


def for_guesser(scene: TableScene, *, guessed: bool) -> dict[str, Any]:
    if guessed:
        step = plain_text("Your guess is on your note. Tap a seat to change it.")
    else:
        step = plain_text("👻 You are out. Tap a seat to guess who Kira is.")
    return {"sheet": scene.for_all(_guessers_sheet), "step": step}


def for_waiting(scene: TableScene) -> dict[str, Any]:
    step = plain_text("Hold a button to read it. Only you should look.")
    return {"sheet": scene.for_all(_notepad_sheet), "step": step}


def forgery_sheet(scene: TableScene) -> SafeString:
    return render_or_reuse(
        "deathnote/table/forgery.html", code=scene.match.code, cast=scene.for_all(_cast)
    )


def _cast(scene: TableScene) -> list[tuple[Character, str, str]]:
    return [
        (character, plain(character_name(character)), picture_url(f"deathnote-{character}"))
        for character in dict.fromkeys(scene.view.cast)
    ]


def _sheet(scene: TableScene, **offers: Any) -> SafeString:
    """One serves every seat. The page's script adds the seat that was tapped to its taps."""
    match = scene.match
    return render_or_reuse(
        "deathnote/table/seat_sheet.html",
        at=f"{match.code}:{match.phase}",
        cast=scene.for_all(_cast),
        **offers,
    )


def _writers_sheet(scene: TableScene) -> SafeString:
    confinement = tally.is_open(scene.view)
    return _sheet(
        scene,
        writing=True,
        questions=[(topic, plain_text(TOPICS[topic])) for topic in questions.QUESTIONS],
        accuse=game_tap("", scene.match, accusing.ACCUSE).data if confinement else "",
        withdraw=game_tap("", scene.match, accusing.WITHDRAW).data,
    )


def _guessers_sheet(scene: TableScene) -> SafeString:
    return _sheet(scene, guessing=True)


def _notepad_sheet(scene: TableScene) -> SafeString:
    return _sheet(scene)


def _next_step(scene: TableScene, *, written: bool) -> str:
    if not written:
        return plain_text("Tap a seat to write its name, or pass.")
    if not offers_ready(scene):
        return plain_text("Written. You can still change it.")
    if scene.seat.ready_phase == scene.match.phase:
        return plain_text("You are ready. Waiting for the others.")
    return plain_text("Written. Tap Ready when you have talked.")


def _ready_button(scene: TableScene) -> Button:
    match = scene.match
    if scene.seat.ready_phase == match.phase:
        return tap(_("I need more time"), "ready", match.code, match.phase, 0)
    return tap(_("✅ Ready"), "ready", match.code, match.phase, 1, style="success")


def _warning(scene: TableScene, view: View, seat: int) -> Markup | None:
    if seat == view.confined:
        return _(
            "⛓ <b>You are confined.</b> This turn you cannot kill, even with a Death Note. "
            "Any other action works, and so does your accusation."
        )
    if seat == view.facing_confinement and view.turn < view.options.max_turns:
        return _("⚖️ <b>As it stands, you are confined next turn.</b> Talk them out of it.")
    return missed_warning(scene.seat)


def _open_question(scene: TableScene, view: View, seat: int) -> dict[str, Any] | None:
    """The oldest. Everybody is offered the same answers, true or not."""
    said = scene.for_all(public.recent_talk)
    answered = {entry.data.get("question") for entry in said}
    asked = (one for one in said if one.kind == QUESTION and one.data["target"] == seat)
    entry = next((one for one in asked if one.pk not in answered), None)
    if entry is None:
        return None
    topic = entry.data["topic"]
    choices: list[tuple[str, object]]
    if topic == Topic.CHARACTER:
        choices = [(character_name(name), name) for name in dict.fromkeys(view.cast)]
    elif topic == Topic.HELD:
        choices = [(_("Yes"), "yes"), (_("No"), "no")]
    else:
        choices = [(scene.labels[other], other) for other in view.in_play if other != seat]
    return {
        "key": f"{entry.phase}-{topic}",
        "text": question_line(entry, scene.labels, scene.name(seat)),
        "answers": [
            tap(text, "reply", scene.match.code, entry.phase, topic, value)
            for text, value in (*choices, (_("🤐 No comment"), "silent"))
        ],
    }
