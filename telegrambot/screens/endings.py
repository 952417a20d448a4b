"""What every game says when a match is over."""

from gamecore.models import Match
from telegrambot.screens.base import Button, Scene, Screen, screen, tap
from telegrambot.screens.history import replay_address
from telegrambot.screens.lobby import match_title
from telegrambot.text import N_, Markup, _, blocks, lines

ABANDONED_BECAUSE = {
    "deserted": N_("Everyone has gone, so the match is called off."),
    "voted": N_("The players voted to call the match off."),
    "unreachable": N_("I could not write in the group for too long, so the match is called off."),
}


def closing_buttons(scene: Scene) -> list[list[Button | None]]:
    address = replay_address(scene.match)
    replay = Button(_("🎞 Watch the replay"), url=address) if address else None
    return [[_rematch(scene), replay]]


def _rematch(scene: Scene) -> Button:
    match = scene.match
    again = ("practice", match.game, "") if scene.room.private else ("rematch", match.code)
    return tap(_("🔁 Rematch"), *again, style="primary")


def _why_abandoned(match: Match) -> Markup:
    reason = ABANDONED_BECAUSE.get(match.stop_reason, N_("The match is called off."))
    return lines(_(reason), _("It counts in no statistic."))


@screen("abandoned")
def abandoned(scene: Scene) -> Screen | None:
    if scene.match.stop_reason == "restarted":
        return None
    return Screen(lines(match_title(scene.match), _why_abandoned(scene.match)), [[_rematch(scene)]])


@screen("match_over")
def match_over(scene: Scene) -> Screen:
    if scene.match.status == Match.Status.ABANDONED:
        result = _why_abandoned(scene.match)
    elif scene.seat.won:
        result = _("🏆 You won! The whole story is in the group.")
    else:
        result = _("You did not win this time. The whole story is in the group.")
    return Screen(blocks(scene.heading(_("🏁 The match is over")), result))
