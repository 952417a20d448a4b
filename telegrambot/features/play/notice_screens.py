"""Notices of events outside the rules, such as a seat taken over, an outage or a lost group."""

from gamecore.actions.turns import pauses
from gamecore.models import Seat
from telegrambot.text import N_, _, duration, lines, listed
from telegrambot.ui import Scene, Screen, Screens, tap
from telegrambot.ui.notices import move_reminder, notice, private_notice, subject_name

screens = Screens()

_TAKEN_OVER = {
    Seat.Absence.MISSED: N_(
        "🤖 {name} missed two deadlines in a row. A computer player takes over."
    ),
    Seat.Absence.UNREACHABLE: N_("🤖 I cannot reach {name}. A computer player takes over."),
    Seat.Absence.LEFT: N_("🤖 {name} has left. A computer player takes over."),
    Seat.Absence.KICKED: N_("🤖 {name} was removed. A computer player takes over."),
}


@screens.announcement("taken_over")
def taken_over(scene: Scene) -> Screen | None:
    if scene.params["why"] == Seat.Absence.NO_SHOW:
        names = listed(seat.label for seat in scene.seats if seat.absence == Seat.Absence.NO_SHOW)
        text = _("🤖 Has not turned up: {names}. A computer plays in their place.", names=names)
        return notice(scene, text) if names else None
    return notice(scene, _(_TAKEN_OVER[scene.params["why"]], name=subject_name(scene)))


@screens.private_notice("seat_lost", perishable=True)
def seat_lost(scene: Scene) -> Screen | None:
    seat = scene.own_seat
    if not (scene.match.live and seat and seat.may_be_taken_back):
        return None
    title = _("🤖 A computer player has your seat")
    advice = _("You can take it back while the match lasts, here or with /me.")
    if seat.carried_over:
        warning = _("If you stay away, you lose nothing.")
    else:
        warning = _("If you are still away at the end, it counts as a loss.")
    take_back = tap(_("Take my seat back"), "me", scene.match.code, style="primary")
    return private_notice(scene, title, lines(advice, warning), take_back)


@screens.announcement("taken_back")
def taken_back(scene: Scene) -> Screen:
    return notice(scene, _("🙋 {name} is back.", name=subject_name(scene)))


@screens.announcement("timed_out")
def timed_out(scene: Scene) -> Screen:
    return notice(
        scene, _("⌛ {name} ran out of time, so a computer moved.", name=subject_name(scene))
    )


@screens.announcement("outage")
def outage(scene: Scene) -> Screen:
    text = _(
        "🔌 I could not hear you for {length}, so you have more time. "
        "If a tap went unanswered, tap again.",
        length=duration(scene.params["seconds"]),
    )
    return notice(scene, text)


@screens.private_notice("outage", perishable=True)
def outage_in_private(scene: Scene) -> Screen | None:
    title = _("🔌 I was away, so you have more time")
    return move_reminder(scene, title, _("If a tap went unanswered, tap again."))


@screens.announcement("room_lost")
def room_lost(scene: Scene) -> Screen | None:
    text = _("⏸ I could not write here, so I paused the match.")
    return notice(scene, text) if scene.match.live else None


@screens.private_notice("room_lost", perishable=True)
def room_lost_in_private(scene: Scene) -> Screen | None:
    if not (scene.match.live and scene.match.stop_reason == pauses.UNREACHABLE):
        return None
    text = _(
        "I was removed from the group or muted there. The match goes on as soon as I can "
        "write there again, and is called off after {length}.",
        length=duration(scene.params["seconds"]),
    )
    return private_notice(scene, _("⏸ The match is paused"), text)


@screens.announcement("room_regained")
def room_regained(scene: Scene) -> Screen:
    return notice(scene, _("▶️ I am back, and the match goes on."), silent=False)


@screens.private_notice("room_regained")
def room_regained_in_private(scene: Scene) -> Screen:
    return private_notice(scene, _("▶️ I am back, and the match goes on."))


@screens.announcement("break_over")
def break_over(scene: Scene) -> Screen:
    return notice(scene, _("▶️ The break is over, and the match goes on."), silent=False)


@screens.announcement("topic_lost")
def topic_lost(scene: Scene) -> Screen:
    text = _("📦 The topic of match {code} is gone, so it goes on here.", code=scene.match.code)
    return Screen(text)


@screens.announcement("new_bot")
def new_bot(scene: Scene) -> Screen | None:
    """After `sasin switch_bot`, for a group whose match was begun with the old bot."""
    if not scene.match.live:
        return None
    text = _(
        "📦 I have taken over from the old bot, and your seats came with me. "
        "Every player needs to press Start in my chat once, so that I can send their cards."
    )
    return notice(scene, text, scene.link(_("Open my chat"), "hello"), silent=False)
