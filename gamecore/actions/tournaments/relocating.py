"""A tournament goes on when its group moves to another chat, or is open to the bot again."""

from gamecore.actions.tournaments import closing
from gamecore.actions.tournaments.locking import locked_tournament
from gamecore.models import Room
from gamecore.presenter import presenter
from gamecore.queries import tournaments


def show_again(room: Room) -> None:
    if live := tournaments.live_in(room):
        with locked_tournament(live.pk) as tournament:
            if tournament.live:
                presenter().tournament_changed(tournament)


def take_over(room: Room, newcomer: Room) -> None:
    """The two are one group, which can have one tournament at a time."""
    if tournaments.live_in(room) and (second := tournaments.live_in(newcomer)):
        with locked_tournament(second.pk) as tournament:
            closing.abandon(tournament, "cancelled")
    newcomer.tournaments.update(room=room)
