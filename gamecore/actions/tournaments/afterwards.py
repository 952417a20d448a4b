"""What follows a tournament keeps its people, as a rematch keeps a table's."""

from gamecore.actions.gathering import kept_seats, lobby, seating, waiting_lists
from gamecore.actions.tournaments import sign_up
from gamecore.models import Player, Tournament
from gamecore.queries import tournaments
from gamecore.table import Table


def open_again(previous: Tournament, host: Player) -> Tournament:
    return sign_up.open_sign_up(
        previous.room,
        host,
        previous.game,
        topic_id=previous.topic_id,
        like=previous,
        carried=_stayed(previous),
    )


def open_lobby(previous: Tournament, host: Player, game: str) -> Table:
    """If they are too many for this game, nobody is picked, and anybody may join."""
    table = lobby.open_lobby(previous.room, host, game, topic_id=previous.topic_id)
    people = [person for person in _stayed(previous) if seating.may_be_carried_over(table, person)]
    if len(table.seats) + len(people) <= table.rules.max_seats:
        for person in people:
            seating.add_seat(table, person, carried_over=True)
            table.tell(person, "seat_kept")
    waiting_lists.seat_queue(table)
    return table


def _stayed(tournament: Tournament) -> list[Player]:
    """Those who were there to the end, in the order in which they signed up."""
    finishers = {
        person
        for table in tournaments.tables(tournament)
        if kept_seats.is_recent(table.match)
        for person in kept_seats.finishers(table.match)
    }
    return [each.player for each in tournaments.entrants(tournament) if each.player in finishers]
