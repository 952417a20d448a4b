"""A person in the Shinigami's chair. Their console is the game's screen `<game>.console`."""

from django.utils import timezone

from gamecore.models import Match
from gamecore.models.hosting import SPEECH_LIMIT
from gamecore.table import Table
from telegrambot.outbound import outbox
from telegrambot.screens.base import Scene, Screen, screen
from telegrambot.screens.moderation import label_of
from telegrambot.screens.notices import notice
from telegrambot.screens.refusals import reasons
from telegrambot.text import N_, Markup, _, blocks, bold, duration, lines, quote

CONSOLE = "console"

_WHY_THE_BOT = {
    "left": N_("🍎 {name} is no longer the Shinigami. I run the match from here on."),
    "stalled": N_("🍎 {name} kept everyone waiting, so I run the match from here on."),
}


def show_console(table: Table) -> None:
    """At the bottom of the chair's chat, in place of the one before."""
    remove_console(table)
    turn_console(table)


def turn_console(table: Table, *, asking: bool = False) -> None:
    """To its usual page, or to the question whether unwritten notes are to be collected."""
    match = table.match
    if match.moderator:
        params = {"asking": match.phase} if asking else {}
        screen = f"{match.game}.{CONSOLE}"
        outbox.to_player(match.moderator, screen, params, match=match, slot=CONSOLE)


def refresh_console(table: Table) -> None:
    match = table.match
    if match.began_at and match.moderator and match.moderator.telegram_id:
        outbox.refresh(match.moderator.telegram_id, f"{CONSOLE}:{match.pk}", match)


def remove_console(table: Table) -> None:
    chair = table.match.moderator
    if chair and chair.telegram_id:
        outbox.remove(chair.telegram_id, f"{CONSOLE}:{table.match.pk}")


def _chair(scene: Scene) -> Markup:
    return bold(label_of(scene, scene.match.moderator_id))


@screen("chair.taken", perishable=True)
def taken(scene: Scene) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY or scene.match.moderator_id != scene.player.pk:
        return None
    return Screen(
        blocks(
            scene.heading(_("🍎 You are the Shinigami")),
            _("Go back to the group. Your console will come here when the match begins."),
        )
    )


@screen("notice.chaired")
def chaired(scene: Scene) -> Screen:
    if scene.match.daily_at:
        text = N_("🍎 {name} is the Shinigami and sees everything. The match is unrated.")
    else:
        text = N_(
            "🍎 {name} is the Shinigami, sees everything and decides when the notes are collected. "
            "The match is unrated."
        )
    return notice(scene, _(text, name=_chair(scene)))


@screen("notice.bot_takes_chair")
def bot_takes_chair(scene: Scene) -> Screen:
    return notice(scene, _(_WHY_THE_BOT[scene.params["why"]], name=_chair(scene)))


@screen("private.overtime", perishable=True)
def overtime(scene: Scene) -> Screen | None:
    deadline = scene.match.deadline
    if not (scene.match.moderated and scene.same_phase and deadline and deadline <= timezone.now()):
        return None
    advice = _(
        "Collect the notes on your console within {length}, or I take over the chair.",
        length=duration(scene.params["seconds"]),
    )
    return Screen(blocks(scene.heading(_("⏰ The turn's time is up")), advice))


@screen("private.chair_lost")
def chair_lost(scene: Scene) -> Screen:
    return Screen(
        blocks(
            scene.heading(_("🍎 I have taken over the chair")),
            _("The players were waiting. Keep what you have seen secret until the match ends."),
        )
    )


@screen("chair.match_over")
def match_over(scene: Scene) -> Screen:
    if scene.match.ending:
        text = _("Thank you for running it. The whole story is in the group.")
    else:
        text = _("The match is called off.")
    return Screen(blocks(scene.heading(_("🏁 The match is over")), text))


@screen("chair.speak")
def speak(scene: Scene) -> Screen:
    advice = _(
        "Reply to this message, and I will say it in the group. Up to {limit} characters.",
        limit=SPEECH_LIMIT,
    )
    return Screen(blocks(scene.heading(_("💬 Speak")), advice), asks_reply=True)


@screen("notice.speech")
def speech(scene: Scene) -> Screen | None:
    said = scene.match.speeches.filter(pk=scene.params["speech"]).first()
    if said is None:
        return None
    # Signed and quoted, so that it cannot pass for the news of a collection.
    speaker = notice(scene, _("🍎 The Shinigami ({name}) says:", name=_chair(scene))).text
    return Screen(lines(speaker, quote(said.text)))


reasons(
    cannot_deal=N_("The second Death Note cannot go there this turn. Pick another name."),
    chair_lost=N_("I have taken over the chair, and keep it for the rest of the match."),
    chair_only=N_("Only the person in the Shinigami's chair can do that."),
    chair_taken=N_("Somebody else is the Shinigami already."),
    no_chair=N_("This match has no Shinigami's chair."),
    say_usage=N_("Add what you want to say, as in /say Humans are so much fun."),
    spoken_enough=N_("The Shinigami can speak {limit} times a turn."),
)
