"""What the mishap tests need to know of each game. A new game adds its driver to DRIVERS."""

from collections.abc import Callable
from dataclasses import dataclass

from gamecore.rules.deathnote import cast_for


@dataclass(frozen=True, kw_only=True)
class Driver:
    shuffles: list
    """How the first shuffles of a match of four start, so that seat 0 must move first and no
    computer player can end the match early."""
    tap_for: Callable[[list], str]
    """From a seat's legal moves to the arguments of a harmless `game_tap` in its private chat."""
    board_button: str
    """Part of the label of a button that only the group's board has."""
    phases_to_news: int
    """After this many phases of four people, the group or seat 0 has been sent `news`."""
    news: str
    """Words of a message that has a picture, if the game has any."""


def _phantom_tap(legal):
    return f"play:0:{legal[0]['token']}" if legal[0]["do"] == "play" else "guess:0"


DRIVERS = {
    "deathnote": Driver(
        shuffles=[cast_for(4), [1]],  # Seats 0 and 1 hold both Death Notes.
        tap_for=lambda legal: "blank",
        board_button="My note",
        phases_to_news=1,
        news="Goal",
    ),
    "phantom": Driver(
        shuffles=[[0]],
        tap_for=_phantom_tap,
        board_button="My hand",
        phases_to_news=8,
        news="The culprit",
    ),
    "lone": Driver(
        shuffles=[],
        tap_for=lambda legal: "pick:1",
        board_button="My pick",
        phases_to_news=1,
        news="for nobody",
    ),
}
