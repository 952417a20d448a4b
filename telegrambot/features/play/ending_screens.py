"""What every game says when a match is over."""

from gamecore.actions.community.admission import ROOM_CLOSED
from gamecore.models import Match
from telegrambot.games.registry import match_title
from telegrambot.text import N_, Markup, _, blocks, lines
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.board import group_button
from telegrambot.ui.endings import other_game_buttons, rematch_button

screens = Screens()

ABANDONED_BECAUSE = {
    "deserted": N_("Everyone has gone, so the match is called off."),
    "idle": N_("Nobody has played for a long time, so the match is called off."),
    ROOM_CLOSED: N_("The operator has ended play in the group, so the match is called off."),
    "voted": N_("The players voted to call the match off."),
    "unreachable": N_("I could not write in the group for too long, so the match is called off."),
}


def _why_abandoned(match: Match) -> Markup:
    reason = ABANDONED_BECAUSE.get(match.stop_reason, N_("The match is called off."))
    return lines(_(reason), _("It counts in no statistic."))


@screens.add("abandoned")
def abandoned(scene: Scene) -> Screen | None:
    if scene.match.stop_reason == "restarted":
        return None
    text = lines(match_title(scene.match), _why_abandoned(scene.match))
    if scene.match.stop_reason == ROOM_CLOSED:
        return Screen(text)
    return Screen(text, [[rematch_button(scene)], other_game_buttons(scene)])


@screens.add("match_over")
def match_over(scene: Scene) -> Screen:
    if scene.match.status == Match.Status.ABANDONED:
        result = _why_abandoned(scene.match)
    elif scene.seat.carried_over:
        result = _("You made no move, so it does not count for you.")
    elif scene.seat.won:
        result = _("🏆 You won! The whole story is in the group.")
    else:
        result = _("You did not win this time. The whole story is in the group.")
    return Screen(blocks(scene.heading(_("🏁 The match is over")), result), [[group_button(scene)]])
