"""Who belongs to a room that has no group, and which of its matches is the current one."""

from django.db.models import QuerySet

from gamecore.models import LIVE, Match, Player, Room


def belongs(room: Room, player: Player) -> bool:
    return room.invitees.filter(player=player, removed=False).exists()


def shuts_out(room: Room, player: Player) -> bool:
    """False of any other kind of room, and of a guest, who has an invitation of another kind."""
    return room.by_invitation and not player.is_guest and not belongs(room, player)


def latest_match(room: Room) -> Match:
    """An invited room opens with a match, and never has two live ones."""
    return room.matches.select_related("room").latest("pk")


def hosted_by(player: Player) -> QuerySet[Match]:
    """Their open tables, the oldest first."""
    live = Match.objects.filter(host=player, status__in=LIVE, room__link_key__isnull=False)
    return live.select_related("room").order_by("pk")
