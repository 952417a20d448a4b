"""Writing and reading the audit log."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from adminpanel.access import Admin
from adminpanel.models import AuditEntry
from gamecore.db.transaction import writing
from gamecore.models import Match, Player, Room


class Action(StrEnum):
    SIGN_IN = "sign_in"
    EXPORT = "export"
    EXTEND = "extend"
    COLLECT = "collect"
    PAUSE = "pause"
    RESUME = "resume"
    REPLACE = "replace"
    ABORT = "abort"
    ASK_VOTE = "ask_vote"
    SEE_SECRETS = "see_secrets"
    VOID = "void"
    RESTORE = "restore"
    BAN = "ban"
    LIFT_BAN = "lift_ban"
    CHANGE_ROOM = "change_room"
    RETRY_UPDATE = "retry_update"
    RETRY_MESSAGE = "retry_message"
    DISCARD_UPDATE = "discard_update"
    ADD_OPERATOR = "add_operator"
    CHANGE_OPERATOR = "change_operator"
    CHANGE_PASSWORD = "change_password"


def record(
    admin: Admin,
    action: Action,
    *,
    room: Room | None = None,
    match: Match | None = None,
    player: Player | None = None,
    operator: User | None = None,
    reason: str = "",
    changes: Mapping[str, Any] | None = None,
) -> None:
    """Call it in the change's own transaction, so that there is never one without the other."""
    with writing():
        AuditEntry.objects.create(
            by_operator=admin.user,
            by_player=admin.player,
            action=action,
            room=match.room if match else room,
            match=match,
            player=player,
            operator=operator,
            reason=reason,
            changes=dict(changes or {}),
        )


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, list[Any]]:
    return {name: [before.get(name), new] for name, new in after.items() if before.get(name) != new}


def visible_to(admin: Admin) -> QuerySet[AuditEntry]:
    entries = AuditEntry.objects.order_by("-pk").defer("match__state")
    if admin.room_ids is not None:
        entries = entries.filter(room__in=admin.room_ids)
    return entries.select_related("by_operator", "by_player", "room", "match", "player", "operator")
