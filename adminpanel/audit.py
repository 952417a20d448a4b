"""Writing and reading the audit log."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet, TextChoices
from django.utils.translation import gettext_lazy

from adminpanel.access import Admin
from adminpanel.models import AuditEntry
from gamecore.db.transaction import writing
from gamecore.models import Match, Player, Room


class Action(TextChoices):
    SIGN_IN = "sign_in", gettext_lazy("Signed in")
    EXPORT = "export", gettext_lazy("Exported matches")
    EXTEND = "extend", gettext_lazy("Extended the deadline")
    COLLECT = "collect", gettext_lazy("Cut the turn short")
    PAUSE = "pause", gettext_lazy("Paused the match")
    RESUME = "resume", gettext_lazy("Resumed the match")
    REPLACE = "replace", gettext_lazy("Replaced a player")
    ABORT = "abort", gettext_lazy("Aborted the match")
    ASK_VOTE = "ask_vote", gettext_lazy("Asked the table for a vote")
    SEE_SECRETS = "see_secrets", gettext_lazy("Opened the secrets")
    VOID = "void", gettext_lazy("Voided the result")
    RESTORE = "restore", gettext_lazy("Restored the result")
    BAN = "ban", gettext_lazy("Banned a player")
    FORGET_GUEST = "forget_guest", gettext_lazy("Forgot a guest")
    LIFT_BAN = "lift_ban", gettext_lazy("Lifted a ban")
    CHANGE_ROOM = "change_room", gettext_lazy("Changed room settings")
    BLOCK_ROOM = "block_room", gettext_lazy("Blocked a group")
    ADMIT_ROOM = "admit_room", gettext_lazy("Admitted a group")
    LEAVE_ROOM = "leave_room", gettext_lazy("Left a group")
    LIST_GROUP = "list_group", gettext_lazy("Listed a group")
    UNLIST_GROUP = "unlist_group", gettext_lazy("Took a group off the list")
    LISTED_ONLY = "listed_only", gettext_lazy("Admitted only listed groups")
    ADMIT_ALL = "admit_all", gettext_lazy("Admitted every group")
    CLOSE_FEEDBACK = "close_feedback", gettext_lazy("Marked feedback as done")
    REOPEN_FEEDBACK = "reopen_feedback", gettext_lazy("Reopened feedback")
    DELETE_FEEDBACK = "delete_feedback", gettext_lazy("Deleted feedback")
    RETRY_UPDATE = "retry_update", gettext_lazy("Retried a failed update")
    SEND_BROADCAST = "send_broadcast", gettext_lazy("Sent an announcement")
    CANCEL_BROADCAST = "cancel_broadcast", gettext_lazy("Cancelled an announcement")
    MAINTENANCE_ON = "maintenance_on", gettext_lazy("Began maintenance")
    MAINTENANCE_OFF = "maintenance_off", gettext_lazy("Ended maintenance")
    RETRY_MESSAGE = "retry_message", gettext_lazy("Retried a failed message")
    DISCARD_UPDATE = "discard_update", gettext_lazy("Discarded a failed update")
    ADD_OPERATOR = "add_operator", gettext_lazy("Added an operator")
    CHANGE_OPERATOR = "change_operator", gettext_lazy("Changed an operator")
    CHANGE_PASSWORD = "change_password", gettext_lazy("Changed a password")


def record(
    admin: Admin,
    action: Action,
    *,
    room: Room | None = None,
    match: Match | None = None,
    player: Player | None = None,
    newcomer: Player | None = None,
    operator: User | None = None,
    reason: str = "",
    changes: Mapping[str, Any] | None = None,
    details: Mapping[str, Any] | None = None,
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
            newcomer=newcomer,
            operator=operator,
            reason=reason,
            changes=dict(changes or {}),
            details=dict(details or {}),
        )


def record_command(action: Action) -> None:
    """As `record`, for a change from the command line, where nobody is signed in."""
    with writing():
        AuditEntry.objects.create(action=action, details={"command_line": True})


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, list[Any]]:
    return {name: [before.get(name), new] for name, new in after.items() if before.get(name) != new}


def visible_to(admin: Admin) -> QuerySet[AuditEntry]:
    entries = AuditEntry.objects.order_by("-pk").defer("match__state")
    if admin.room_ids is not None:
        entries = entries.filter(room__in=admin.room_ids)
    return entries.select_related(
        "by_operator", "by_player", "room", "match", "player", "newcomer", "operator"
    )
