"""The messages that lead to the live table, and the one that leads back."""

from gamecore.actions.hosting import absences
from gamecore.models import Match
from telegrambot.games.registry import match_title
from telegrambot.text import Markup, _, blocks, dotted, lines
from telegrambot.ui import Button, Scene, Screen, Screens, tap
from telegrambot.ui.live_table import open_table_button, table_address

screens = Screens()

MOST_LISTED = 10


def _pitch() -> Markup:
    return _("The table shows the match live on one screen, and you can make your moves there.")


@screens.add("live_table.way_in", perishable=True)
def way_in(scene: Scene) -> Screen | None:
    if not scene.match.live:
        return None
    text = lines(match_title(scene.match), _pitch())
    return Screen(text, [[open_table_button(scene)]], silent=True)


@screens.add("live_table.mine")
def my_tables(scene: Scene) -> Screen | None:
    matches = list(absences.live_matches_of(scene.player).defer("state")[:MOST_LISTED])
    if not matches:
        return None

    def button(match: Match) -> Button:
        several = dotted(match_title(match), match.room.title if not match.room.private else None)
        text = several if len(matches) > 1 else _("🕹 Open the table")
        return Button(text, url=table_address(match), web_app=True)

    title = match_title(matches[0]) if len(matches) == 1 else None
    return Screen(lines(title, _pitch()), [[button(match)] for match in matches])


@screens.add("live_table.stand_in", perishable=True)
def stand_in(scene: Scene) -> Screen | None:
    """In place of a note or a hand. It says nothing of the turn, so it stays true without edits."""
    if not (scene.match.live and scene.seat.by_person):
        return None
    advice = _("Your moves are at the table. When you close it, I send them here again.")
    here = tap(_("💬 Play in the chat"), "me", scene.match.code)
    return Screen(
        blocks(scene.heading(_("🕹 You are at the table")), advice),
        [[open_table_button(scene), here]],
        silent=True,
    )
