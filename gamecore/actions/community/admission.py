"""Which groups Sasin plays in: blocking one, admitting one, and admitting only listed ones."""

from gamecore.actions.community import room_settings
from gamecore.actions.gathering import starts
from gamecore.actions.tournaments import closing, locking
from gamecore.actions.turns import endings
from gamecore.db.transaction import save_fields, writing
from gamecore.models import LIVE, AdmissionPolicy, ExpectedGroup, Match, Room
from gamecore.queries import served, tournaments
from gamecore.refusal import Refusal
from gamecore.table import Table, locked_tables

ROOM_CLOSED = "room_closed"
"""The `stop_reason` of what was called off because its group was blocked or left."""
_MAX_EXPECTED = 200


def block(room: Room) -> bool:
    """Calls off all that is on there. False if it was blocked already."""
    if not room.is_group:
        raise Refusal("groups_only")
    with writing():
        if room_settings.locked(room).admission == Room.Admission.BLOCKED:
            return False
        save_fields(room, admission=Room.Admission.BLOCKED, told_why_not=False)
        call_off_everything(room)
        return True


def admit(room: Room) -> bool:
    """For a group that waits or is blocked. False if it was admitted already."""
    with writing():
        if room_settings.locked(room).served:
            return False
        save_fields(room, admission=Room.Admission.ADMITTED, told_why_not=False)
        return True


def call_off_everything(room: Room) -> None:
    """Its tournament, matches, lobbies and weekly series end with no result. History stays."""
    with writing():
        room_settings.locked(room)
        if live := tournaments.live_in(room):
            with locking.locked_tournament(live.pk) as tournament:
                for table in locking.live_tables(tournament):
                    _call_off(table)
                if tournament.live:
                    closing.abandon(tournament, ROOM_CLOSED)
        # A weekly match that begins meanwhile opens its next sheet without the room's lock.
        while tables := list(locked_tables(room.matches.filter(status__in=LIVE))):
            for table in tables:
                _call_off(table)


def _call_off(table: Table) -> None:
    match = table.match
    if match.status == Match.Status.LOBBY and match.starts_at:
        starts.tell_everyone(table, "start_called_off", why=ROOM_CLOSED)
    if match.live:
        endings.abandon(table, ROOM_CLOSED)


def set_listed_only(listed_only: bool) -> list[Room]:
    """Turning it on cuts off nobody. Turning it off admits those that wait, and returns them."""
    with writing():
        AdmissionPolicy.objects.update_or_create(id=1, defaults={"listed_only": listed_only})
        if listed_only:
            return []
        waiting = Room.objects.select_for_update(no_key=True).filter(
            admission=Room.Admission.WAITING
        )
        return [room for room in waiting.order_by("pk") if admit(room)]


def expect(chat_id: int, note: str) -> None:
    """List a group that the bot has not met."""
    with writing():
        if ExpectedGroup.objects.exclude(chat_id=chat_id).count() >= _MAX_EXPECTED:
            raise Refusal("too_many_expected", limit=_MAX_EXPECTED)
        ExpectedGroup.objects.update_or_create(chat_id=chat_id, defaults={"note": note})


def stop_expecting(chat_id: int) -> bool:
    """False if it was not listed."""
    with writing():
        return bool(ExpectedGroup.objects.filter(chat_id=chat_id).delete()[0])


def of_newcomer(chat_id: int) -> str:
    """The admission of a group that the bot meets now. It uses up the group's listing."""
    welcome = stop_expecting(chat_id) or not served.listed_only()
    return Room.Admission.ADMITTED if welcome else Room.Admission.WAITING


def follow_move(room: Room) -> None:
    """The group has a new id, which may be the one that was listed."""
    if stop_expecting(room.chat_id or 0) and room.admission == Room.Admission.WAITING:
        admit(room)
    if not room.served:
        call_off_everything(room)  # Whatever was opened in the new chat before the news came.


def merge(room: Room, newcomer: Room) -> None:
    """The two are one group. A block on either holds, and otherwise an admission does."""
    strongest_first: list[str] = [
        Room.Admission.BLOCKED,
        Room.Admission.ADMITTED,
        Room.Admission.WAITING,
    ]
    decisive = min(room, newcomer, key=lambda one: strongest_first.index(one.admission))
    save_fields(room, admission=decisive.admission, told_why_not=decisive.told_why_not)


def claim_telling(room: Room) -> bool:
    """True for the one caller who is to tell the group why the bot will not play."""
    with writing():
        untold = Room.objects.filter(pk=room.pk, told_why_not=False)
        return bool(untold.exclude(admission=Room.Admission.ADMITTED).update(told_why_not=True))
