"""Erasing a person. Their matches stay, with an anonymous seat."""

from django.dispatch import Signal

from gamecore import names
from gamecore.actions import absences
from gamecore.actions.table import locked_table
from gamecore.actions.transaction import writing
from gamecore.models import Ban, Match, Player, Room, Seat
from gamecore.models.moderation import Speech
from gamecore.models.schedules import DiaryLine
from gamecore.presenter import presenter

ANONYMOUS = names.clean_name("")

player_forgotten = Signal()
"""For the apps that keep something of their own: `player`, `telegram_id` and their `known_as`."""


def forget(player: Player) -> None:
    telegram_id = player.telegram_id
    with writing():
        absences.withdraw_everywhere(player, Seat.Absence.LEFT)
        known_as = {player.name, *player.seats.values_list("label", flat=True)} - {ANONYMOUS}
        for match_id in sorted(matches_of(player)):
            _anonymise(match_id, player, known_as)
        for own in (player.speeches, player.lobby_watches):
            own.all().delete()
        DiaryLine.objects.filter(seat__player=player).delete()
        for ban in Ban.objects.filter(player=player):
            ban.player, ban.reason = None, without(known_as, ban.reason)
            ban.save()
        Room.objects.filter(private=True, chat_id=telegram_id).update(chat_id=None)
        player_forgotten.send(Player, player=player, telegram_id=telegram_id, known_as=known_as)
        Player.objects.filter(pk=player.pk).update(
            telegram_id=None, name=ANONYMOUS, language="en", reachable=False
        )


def matches_of(player: Player) -> set[int]:
    """The ids of all in which they have had a seat or the chair."""
    return {
        *player.seats.values_list("match_id", flat=True),
        *player.former_seats.values_list("seat__match_id", flat=True),
        *Match.objects.filter(moderator=player).values_list("pk", flat=True),
    }


def without(known_as: set[str], text: str) -> str:
    for name in sorted(known_as, key=len, reverse=True):
        text = text.replace(name, ANONYMOUS)
    return text


def _anonymise(match_id: int, player: Player, known_as: set[str]) -> None:
    with locked_table(pk=match_id) as table:
        if seat := table.seat_of(player):
            taken = [other.label for other in table.seats if other is not seat]
            table.update_seat(seat, label=names.unique_label(ANONYMOUS, taken))
        texts: list[DiaryLine | Speech] = [
            *DiaryLine.objects.filter(seat__match=table.match),
            *table.match.speeches.all(),
        ]
        for written in texts:
            written.text = without(known_as, written.text)
            written.save(update_fields=["text"])
        if table.match.live:
            presenter().table_changed(table)
