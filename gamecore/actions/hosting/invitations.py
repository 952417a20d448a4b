"""Opening a quick match to guests, and letting them in. `table_controls.kick` removes one."""

from django.db.models import QuerySet
from django.utils import timezone

from gamecore.actions.gathering import lobby
from gamecore.actions.hosting import absences
from gamecore.actions.hosting.table_controls import Actor, require_rights
from gamecore.models import GuestRequest, Invitation, Match, Player
from gamecore.models.guests import KEY
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table

MAX_WAITING = 8
Status = GuestRequest.Status


def may_have_guests(match: Match) -> bool:
    """Nothing can call a guest back to the table, so they play only in one sitting, now."""
    return not (match.slow or match.starts_at or match.room.private)


def key_of(match: Match) -> str | None:
    """None unless the match is open to guests."""
    return Invitation.objects.filter(match=match).values_list("key", flat=True).first()


def match_for(key: str) -> Match:
    """The match that an invitation leads to now. A rematch takes the invitation over."""
    invited = Match.objects.select_related("room").filter(invitation__key=key)
    match = invited.first() if KEY.fullmatch(key) else None
    if match is None:
        raise Refusal("no_such_invitation")
    return match


def waiting(match: Match) -> list[Player]:
    """Those whom the host has yet to admit or decline, the earliest first."""
    if match.status != Match.Status.LOBBY:
        return []
    asking = _requests(match).filter(status=Status.WAITING).select_related("player")
    return [request.player for request in asking]


def status_of(match: Match, guest: Player) -> str | None:
    """A `GuestRequest.Status`, or None if they have not asked."""
    return _requests(match).filter(player=guest).values_list("status", flat=True).first()


def require_admitted(table: Table, guest: Player) -> None:
    """Refuses a guest who may not see this match, as its group does, nor act in it."""
    absences.require_not_removed(table, guest)
    takes_part = table.seat_of(guest) or table.match.moderator_id == guest.pk
    if not takes_part and status_of(table.match, guest) != Status.ADMITTED:
        raise Refusal("not_admitted")


def open_to_guests(table: Table, actor: Actor) -> None:
    """Only in the lobby, since it makes the match unrated."""
    require_rights(table, actor)
    table.require(Match.Status.LOBBY)
    if not may_have_guests(table.match):
        raise Refusal("guests_only_in_quick")
    Invitation.objects.get_or_create(match=table.match)
    table.update(with_guests=True)
    presenter().table_changed(table)


def close_to_guests(table: Table, actor: Actor) -> None:
    """The link stops working for good. Guests who have a seat keep it."""
    require_rights(table, actor)
    table.require(Match.Status.LOBBY)
    if table.match.room.guests_only:  # Then there is no other way in.
        raise Refusal("unknown_button")
    Invitation.objects.filter(match=table.match).delete()
    people = [table.match.moderator, *(seat.player for seat in table.seats)]
    table.update(with_guests=any(person and person.is_guest for person in people))
    presenter().table_changed(table)


def ask(table: Table, key: str, guest: Player) -> None:
    """Ask for a seat. A guest whom this invitation has admitted before gets one at once."""
    match = table.match
    if match_for(key) != match:
        raise Refusal("no_such_invitation")
    if not guest.is_guest:
        raise Refusal("not_a_guest")
    absences.require_not_removed(table, guest)
    if table.seat_of(guest) or match.moderator_id == guest.pk:
        return
    table.require(Match.Status.LOBBY)
    status = status_of(match, guest)
    if status == Status.DECLINED:
        raise Refusal("guest_declined")
    if status == Status.ADMITTED:
        _requests(match).filter(player=guest).update(asked_at=timezone.now())
        lobby.join(table, guest)
    elif status is None:
        if len(waiting(match)) >= MAX_WAITING:
            raise Refusal("too_many_waiting", limit=MAX_WAITING)
        Invitation.objects.get(match=match).requests.create(player=guest)
        presenter().guest_asked(table)


def admit(table: Table, actor: Actor, guest_id: int) -> None:
    lobby.join(table, _decide(table, actor, guest_id, Status.ADMITTED))


def decline(table: Table, actor: Actor, guest_id: int) -> None:
    _decide(table, actor, guest_id, Status.DECLINED)
    presenter().table_changed(table)


def _decide(table: Table, actor: Actor, guest_id: int, status: Status) -> Player:
    require_rights(table, actor)
    table.require(Match.Status.LOBBY)
    guest = next((guest for guest in waiting(table.match) if guest.pk == guest_id), None)
    if guest is None:
        raise Refusal("guest_not_waiting")
    _requests(table.match).filter(player=guest).update(status=status)
    return guest


def _requests(match: Match) -> QuerySet[GuestRequest]:
    return GuestRequest.objects.filter(invitation__match=match)
