"""Which of a tournament's screens go to whom.

The group has one message, which is edited as the scores change and posted anew at each stage. Each
entrant has one too. They belong to no match, so they are freed here when the tournament is over.
"""

from gamecore.models import Match, Player, Tournament
from gamecore.queries import tournaments
from telegrambot.features.tournament import entrant_screens, scoreboard_screens
from telegrambot.outbound import tournament_outbox


def changed(tournament: Tournament) -> None:
    tournament_outbox.to_group(tournament, scoreboard_screens.scoreboard)
    tournament_outbox.refresh_in_private(tournament)


def scores_changed(match: Match) -> None:
    """Any match may be given. An edit that would change nothing is not sent."""
    if match.tournament_id:
        tournament_outbox.refresh_in_group(match.room, match.tournament_id)


def moved_on(tournament: Tournament) -> None:
    tournament_outbox.remove_all(tournament)
    screen = scoreboard_screens.scoreboard if tournament.live else scoreboard_screens.result
    tournament_outbox.to_group(tournament, screen)
    for entrant in tournaments.entrants(tournament):
        if tournament.began_at or entrant.carried:
            tournament_outbox.to_entrant(tournament, entrant.player, entrant_screens.standing)


def table_over(tournament: Tournament, match: Match) -> None:
    changed(tournament)
    for seat in match.seats.select_related("player"):
        if seat.player:
            show_standing(tournament, seat.player)


def show_scoreboard(tournament: Tournament) -> None:
    """At the bottom of the group, in place of the one before."""
    tournament_outbox.remove_from(tournament.room.chat_id, tournament)
    tournament_outbox.to_group(tournament, scoreboard_screens.scoreboard)


def show_standing(tournament: Tournament, player: Player) -> None:
    tournament_outbox.remove_from(player.telegram_id, tournament)
    tournament_outbox.to_entrant(tournament, player, entrant_screens.standing)
