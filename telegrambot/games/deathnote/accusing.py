"""The buttons that accuse, and the ballot: a private message with the tally and those buttons."""

from telegrambot.games.base import game_tap
from telegrambot.games.deathnote import tally
from telegrambot.games.deathnote.note import is_open
from telegrambot.games.deathnote.note_buttons import BALLOT, names_abreast
from telegrambot.text import _, blocks, lines
from telegrambot.ui import Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.notices import notice

screens = Screens()

ACCUSE = "accuse"
WITHDRAW = "withdraw"


def keypad(scene: Scene, *, without: int | None = None) -> Rows:
    """It stays the same all turn, so that no button moves under a finger."""
    match, view = scene.match, scene.view
    seats = [seat for seat in view.in_play if seat not in (view.confined, without)]
    names = [game_tap(f"👉 {scene.labels[seat]}", match, ACCUSE, seat) for seat in seats]
    return in_rows([*names, game_tap(_("↩️ Withdraw"), match, WITHDRAW)], names_abreast(scene))


@screens.add("deathnote.ballot", perishable=True)
def ballot(scene: Scene) -> Screen | None:
    """It is not the note's own keypad, where a slip would make a secret name public."""
    if not is_open(scene, scene.params["turn"]):
        return None
    view, labels = scene.view, scene.labels
    close = tap(_("Close"), BALLOT, scene.match.code, scene.match.phase, "close")
    return Screen(
        blocks(
            scene.heading(_("👉 Whom do you accuse?")),
            _("Everyone sees this. You can change it until the notes are collected."),
            lines(*tally.entries(view, labels), tally.verdict(view, labels)),
        ),
        [*keypad(scene, without=scene.seat.number), [close]],
        silent=True,
    )


@screens.add("deathnote.accused")
def accused(scene: Scene) -> Screen:
    """The reply to /accuse. The board, which may be far up the chat, has the tally."""
    said, view = scene.params, scene.view
    accuser = scene.name(said["seat"])
    if said["target"] is None:
        return notice(scene, _("↩️ {name} accuses nobody now.", name=accuser))
    text = _(
        "👉 {name} accuses {other}. That makes {count}, and it takes {needed}.",
        name=accuser,
        other=scene.name(said["target"]),
        count=said["count"],
        needed=view.options.accusers_needed(len(view.in_play_at(said["turn"]))),
    )
    return notice(scene, text)
