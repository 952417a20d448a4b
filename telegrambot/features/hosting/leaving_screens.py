"""The question that somebody is asked before they leave a running match."""

from gamecore.table import Table
from telegrambot.games.registry import match_title
from telegrambot.text import _, blocks, bold, lines
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.add("table.leave", perishable=True)
def leave_question(scene: Scene) -> Screen | None:
    match, asker = scene.match, scene.params["by"]
    seated = any(seat.player_id == asker and seat.by_person for seat in scene.seats)
    if not (match.live and (seated or (match.moderated and asker == match.moderator_id))):
        return None
    if asker == match.moderator_id:
        effect = _("I will take the Shinigami's chair, and you cannot have it back.")
    elif sum(seat.by_person for seat in scene.seats) == 1:
        effect = _("You are the last person here, so the match will be called off.")
    elif any(seat.player_id == asker and not Table(match).in_play(seat) for seat in scene.seats):
        effect = _("You are out already, so it does not change your result.")
    elif any(seat.player_id == asker and seat.carried_over for seat in scene.seats):
        effect = _("You have made no move, so you lose nothing.")
    else:
        effect = _(
            "A computer player takes your seat. "
            "It counts as a loss, unless you come back with /me before the end."
        )
    question = _("{name}, do you want to leave the match?", name=bold(scene.label_of(asker)))
    title = scene.heading(_("Leave")) if scene.private else match_title(match)
    yes = tap(_("Yes, leave"), "gone", match.code, asker, 1, style="danger")
    no = tap(_("No, stay"), "gone", match.code, asker, 0)
    return Screen(blocks(title, lines(question, effect)), [[yes, no]], silent=not scene.private)
