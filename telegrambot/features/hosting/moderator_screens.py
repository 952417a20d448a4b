"""Messages to and about a person who is the moderator. The console is the game's own screen."""

from django.utils import timezone

from gamecore.models import SPEECH_LIMIT, Match
from telegrambot.text import N_, Markup, _, blocks, bold, duration, lines, quote
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.notices import notice, private_notice

screens = Screens()


_WHY_THE_BOT = {
    "left": N_("🍎 {name} is no longer the Shinigami. I run the match from here on."),
    "stalled": N_("🍎 {name} kept everyone waiting, so I run the match from here on."),
}


def _moderator_name(scene: Scene) -> Markup:
    return bold(scene.label_of(scene.match.moderator_id))


@screens.add("chair.taken", perishable=True)
def became_moderator(scene: Scene) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY or scene.match.moderator_id != scene.player.pk:
        return None
    if scene.match.in_private:
        advice = _("Your console will come here when the match begins.")
    else:
        advice = _("Go back to the group. Your console will come here when the match begins.")
    return private_notice(scene, _("🍎 You are the Shinigami"), advice)


@screens.add("notice.chaired")
def introduction(scene: Scene) -> Screen:
    if scene.match.daily_at:
        text = N_("🍎 {name} is the Shinigami and sees everything. The match is unrated.")
    elif scene.match.untimed:
        text = N_(
            "🍎 {name} is the Shinigami, sees everything and may collect the notes before all "
            "are ready. The match is unrated."
        )
    else:
        text = N_(
            "🍎 {name} is the Shinigami, sees everything and decides when the notes are collected. "
            "The match is unrated."
        )
    return notice(scene, _(text, name=_moderator_name(scene)))


@screens.announcement("bot_takes_chair")
def bot_took_over(scene: Scene) -> Screen:
    return notice(scene, _(_WHY_THE_BOT[scene.params["why"]], name=_moderator_name(scene)))


@screens.private_notice("overtime", perishable=True)
def overtime(scene: Scene) -> Screen | None:
    deadline = scene.match.deadline
    if not (scene.match.moderated and scene.same_phase and deadline and deadline <= timezone.now()):
        return None
    advice = _(
        "Collect the notes on your console within {length}, or I take over the chair.",
        length=duration(scene.params["seconds"]),
    )
    return private_notice(scene, _("⏰ The turn's time is up"), advice)


@screens.private_notice("chair_lost")
def replaced_by_bot(scene: Scene) -> Screen:
    advice = _("The players were waiting. Keep what you have seen secret until the match ends.")
    return private_notice(scene, _("🍎 I have taken over the chair"), advice)


@screens.add("chair.match_over")
def match_over(scene: Scene) -> Screen:
    if scene.match.ending:
        text = _("Thank you for running it. The whole story is in the group.")
    else:
        text = _("The match is called off.")
    return private_notice(scene, _("🏁 The match is over"), text)


@screens.add("chair.speak")
def speak(scene: Scene) -> Screen:
    advice = _(
        "Reply to this message, and I will say it to everybody. Up to {limit} characters.",
        limit=SPEECH_LIMIT,
    )
    return Screen(blocks(scene.heading(_("💬 Speak")), advice), asks_reply=True)


@screens.announcement("speech")
def speech(scene: Scene) -> Screen | None:
    said = scene.match.speeches.filter(pk=scene.params["speech"]).first()
    if said is None:
        return None
    # Signed and quoted, so that it cannot pass for the news of a collection.
    speaker = notice(scene, _("🍎 The Shinigami ({name}) says:", name=_moderator_name(scene))).text
    return Screen(lines(speaker, quote(said.text)))
