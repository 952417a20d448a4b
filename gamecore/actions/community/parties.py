"""An evening of matches among guests alone. There is no chat and no admin to fall back on, so
whoever comes first is the host, and another can take over when the host's phone is gone."""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.community import guests
from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences, big_screens, invitations
from gamecore.db.transaction import writing
from gamecore.games import DEFAULT_GAME
from gamecore.models import LIVE, GuestRequest, Match, Player
from gamecore.presenter import presenter
from gamecore.queries.presence import at_table
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_table

Status = GuestRequest.Status
# For so long after a match, only those who were let in can open the next.
OWN_REMATCH = timedelta(minutes=2)
# Phones lock themselves, so somebody who has not been let in gives the others time to look.
LONG_WAIT = timedelta(minutes=1)


def is_party(match: Match) -> bool:
    return match.room.guests_only and match.with_guests


def start(title: str, language: str, *, afresh: bool = False) -> str:
    """Returns the big screen's key. A party whose lobby or match is still live goes on."""
    with writing():
        under_way = Match.objects.filter(
            room__chat_id=None, room__private=False, status__in=LIVE, invitation__isnull=False
        )
        if not afresh and (match := under_way.filter(room__link_key=None).order_by("pk").last()):
            with locked_table(pk=match.pk) as table:
                return big_screens.set_up(table)
        room = guests.open_room(title, language)
        return big_screens.set_up(guests.open_lobby(room, None, DEFAULT_GAME))


def needs_a_host(match: Match) -> bool:
    """Whether the next to come is let in at once, as the host."""
    if not is_party(match):
        return False
    if match.live:
        return match.status == Match.Status.LOBBY and match.host_id is None
    played_until = match.ended_at if match.began_at else None
    return played_until is None or timezone.now() - played_until >= OWN_REMATCH


def enter(table: Table, key: str, guest: Player) -> None:
    """As `invitations.ask`, for any match."""
    match = table.match
    if needs_a_host(match) and invitations.match_for(key) == match:
        absences.require_not_removed(table, guest)
        if invitations.status_of(match, guest) == Status.DECLINED:
            raise Refusal("guest_declined")
        _let_in(match, guest)
        if not match.live:
            lobby.open_rematch(match, guest)
            return
    invitations.ask(table, key, guest)


def take_over(table: Table, guest: Player) -> None:
    """Become the host, in place of one who does not have the table open."""
    match = table.match
    if not is_party(match):
        raise Refusal("unknown_button")
    table.require(*LIVE)
    present = at_table(match)
    if match.host_id != guest.pk and match.host_id in present:
        raise Refusal("host_is_here")
    if guest in invitations.waiting(match):
        asked_at = guest.guest_requests.get(invitation__match=match).asked_at
        people = {match.moderator_id, *(seat.player_id for seat in table.people)}
        if people & present or timezone.now() - asked_at < LONG_WAIT:
            raise Refusal("wait_to_be_let_in")
        _let_in(match, guest)
        lobby.join(table, guest)
    elif guest != match.active_moderator:
        table.own_seat(guest)
    table.change_host(guest)
    presenter().table_changed(table)


def _let_in(match: Match, guest: Player) -> None:
    match.invitation.requests.update_or_create(player=guest, defaults={"status": Status.ADMITTED})
