"""What people are told, in private, of a seat that is kept for them or that they queue for."""

from gamecore.actions.gathering import waiting_lists
from gamecore.models import Match
from gamecore.queries.watching import may_watch
from gamecore.table import Table
from telegrambot.games.registry import match_title
from telegrambot.text import Markup, _, blocks, lines
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.private_notice("seat_kept", perishable=True)
def seat_kept(scene: Scene) -> Screen | None:
    return _carried_over(scene, _("🔁 Your seat is kept for the next match"))


@screens.private_notice("seated_from_queue", perishable=True)
def seated_from_queue(scene: Scene) -> Screen | None:
    return _carried_over(scene, _("⏭ Your wait is over: you have a seat"))


def _carried_over(scene: Scene, title: Markup) -> Screen | None:
    match, seat = scene.match, scene.own_seat
    if match.status != Match.Status.LOBBY or seat is None:
        return None
    advice = _("Your cards will come here when the match begins.")
    if seat.carried_over:
        advice = lines(advice, _("If you do not turn up, a computer plays and you lose nothing."))
        first = tap(_("✅ I'm in"), "kept", match.code, 1, style="success")
    else:
        title = _("✅ You have a seat")
        first = scene.link(_("📖 Rules"), f"rules_{match.game}")
    return Screen(
        blocks(scene.heading(title), match_title(match), advice),
        [[first, tap(_("I'll sit this one out"), "kept", match.code, 0)]],
        # They were rung for the lobby before this one, which was called off.
        silent=scene.params.get("again", False),
    )


@screens.private_notice("queued", perishable=True)
def queued(scene: Scene) -> Screen | None:
    match = scene.match
    if not (match.live and waiting_lists.is_queued(match, scene.player)):
        return None
    if scene.params.get("full"):
        title = _("⏭ The table is full, so you are still in the queue")
        advice = _("You get the first seat that is given up, here or in the next match.")
    else:
        title = _("⏭ You are in the queue for the next match")
        advice = _("When its lobby opens, I will seat you and tell you here.")
    leave = tap(_("Leave the queue"), "queue", match.code, 0)
    # Whoever came by a table's link is watching already.
    idle = not match.room.by_invitation and may_watch(Table(match), scene.player)
    watch = tap(_("👁 Watch"), "watch", match.code, 1) if idle else None
    return Screen(blocks(scene.heading(title), advice), [[watch, leave]], silent=True)
