"""The offer of a tournament, when somebody finds no seat in a full lobby."""

from gamecore.actions.tournaments import seating, sign_up
from gamecore.models import Player
from gamecore.table import Table
from telegrambot.text import _, bold, lines, listed
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.tournaments import tournament_button

screens = Screens()


@screens.add("lobby.crowded", perishable=True)
def offer(scene: Scene) -> Screen | None:
    match, seated = scene.match, {seat.player_id for seat in scene.seats}
    waiting = [
        person.name for person in people_with(scene.params["ids"]) if person.pk not in seated
    ]
    if not (waiting and sign_up.is_crowded(Table(match))):
        return None
    text = lines(
        _("The table is full, and there is no seat for {names}.", names=bold(listed(waiting))),
        _(
            "In a tournament, up to {most} of you play at once, and the best meet in a final.",
            most=seating.most_people(match.game),
        ),
    )
    return Screen(text, [[tournament_button(match, "primary")]])


def people_with(ids: list[int]) -> list[Player]:
    found = Player.objects.exclude(telegram_id=None).filter(ban=None).in_bulk(ids)
    return [found[pk] for pk in ids if pk in found]
