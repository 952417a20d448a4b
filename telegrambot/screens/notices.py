"""Things outside the rules that the group (`notice.`) or one person (`private.`) is told."""

from gamecore.actions.turns import pauses
from gamecore.models import Seat
from telegrambot.screens.base import Button, Scene, Screen, screen, tap
from telegrambot.screens.board import clock_line
from telegrambot.text import N_, Markup, _, blocks, duration, lines

_TAKEN_OVER = {
    Seat.Absence.MISSED: N_(
        "🤖 {name} missed two deadlines in a row. A computer player takes over."
    ),
    Seat.Absence.UNREACHABLE: N_("🤖 I cannot reach {name}. A computer player takes over."),
    Seat.Absence.LEFT: N_("🤖 {name} has left. A computer player takes over."),
    Seat.Absence.KICKED: N_("🤖 {name} was removed. A computer player takes over."),
}


def notice(scene: Scene, text: Markup, *buttons: Button, silent: bool = True) -> Screen:
    """A line for the group. A slow or scheduled match signs it: others are played beside it."""
    if scene.match.slow or scene.match.starts_at:
        text = Markup("{} <code>{}</code>").format(text, scene.match.code)
    return Screen(text, [buttons], silent=silent)


def about(scene: Scene) -> Markup:
    return scene.name(scene.params["about"])


def missed_warning(seat: Seat) -> Markup | None:
    """For the seat's next prompt."""
    if not seat.missed_in_a_row:
        return None
    return _("⚠️ You missed the last deadline. Miss this one too, and a computer takes your seat.")


@screen("notice.taken_over")
def taken_over(scene: Scene) -> Screen:
    return notice(scene, _(_TAKEN_OVER[scene.params["why"]], name=about(scene)))


@screen("private.seat_lost", perishable=True)
def seat_lost(scene: Scene) -> Screen | None:
    seat = scene.own_seat
    if not (scene.match.live and seat and seat.walked_out):
        return None
    heading = scene.heading(_("🤖 A computer player has your seat"))
    advice = _("You can take it back while the match lasts, here or with /me.")
    warning = _("If you are still away at the end, it counts as a loss.")
    return Screen(
        blocks(heading, lines(advice, warning)),
        [[tap(_("Take my seat back"), "me", scene.match.code, style="primary")]],
    )


@screen("notice.taken_back")
def taken_back(scene: Scene) -> Screen:
    return notice(scene, _("🙋 {name} is back.", name=about(scene)))


@screen("notice.timed_out")
def timed_out(scene: Scene) -> Screen:
    return notice(scene, _("⌛ {name} ran out of time, so a computer moved.", name=about(scene)))


@screen("notice.outage")
def outage(scene: Scene) -> Screen:
    text = _(
        "🔌 I could not hear you for {length}, so you have more time. "
        "If a tap went unanswered, tap again.",
        length=duration(scene.params["seconds"]),
    )
    return notice(scene, text)


@screen("private.outage", perishable=True)
def outage_in_private(scene: Scene) -> Screen | None:
    if not (scene.same_phase and scene.owes_move):
        return None
    return Screen(
        blocks(
            scene.heading(_("🔌 I was away, so you have more time")),
            lines(_("If a tap went unanswered, tap again."), clock_line(scene)),
        )
    )


@screen("notice.room_lost")
def room_lost(scene: Scene) -> Screen | None:
    text = _("⏸ I could not write here, so I paused the match.")
    return notice(scene, text) if scene.match.live else None


@screen("private.room_lost", perishable=True)
def room_lost_in_private(scene: Scene) -> Screen | None:
    if not (scene.match.live and scene.match.stop_reason == pauses.UNREACHABLE):
        return None
    return Screen(
        blocks(
            scene.heading(_("⏸ The match is paused")),
            _(
                "I was removed from the group or muted there. The match goes on as soon as I can "
                "write there again, and is called off after {length}.",
                length=duration(scene.params["seconds"]),
            ),
        )
    )


@screen("notice.room_regained")
def room_regained(scene: Scene) -> Screen:
    return notice(scene, _("▶️ I am back, and the match goes on."), silent=False)


@screen("private.room_regained")
def room_regained_in_private(scene: Scene) -> Screen:
    return Screen(scene.heading(_("▶️ I am back, and the match goes on.")))


@screen("notice.break_over")
def break_over(scene: Scene) -> Screen:
    return notice(scene, _("▶️ The break is over, and the match goes on."), silent=False)


@screen("notice.topic_lost")
def topic_lost(scene: Scene) -> Screen:
    text = _("📦 The topic of match {code} is gone, so it goes on here.", code=scene.match.code)
    return Screen(text)
