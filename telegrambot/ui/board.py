"""The parts that every game's board has."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from django.utils import timezone

from gamecore.actions.hosting import table_controls
from gamecore.actions.hosting.handovers import in_first_round
from gamecore.db.prepared import Prepared
from gamecore.models import Match, Seat
from gamecore.table import Table
from telegrambot.models import Outgoing
from telegrambot.text import Markup, _, countdown, duration, italic, listed, moment
from telegrambot.ui.addresses import has_addresses, message_address
from telegrambot.ui.base import Button, Scene, tap

_latest = Prepared(
    lambda match_id, chat_id: (
        Outgoing.objects.filter(match_id=match_id, chat_id=chat_id, slot="", remove=False)
        .filter(message_id__isnull=False)
        .order_by("-id")
        .values_list("message_id")[:1]
    )
)


def clock_line(scene: Scene) -> Markup | None:
    match, zone = scene.match, scene.room.zone
    if match.status == Match.Status.PAUSED:
        return _("⏸ Paused")
    if match.open_ended:
        return _("⏳ No clock")
    deadline = match.deadline
    if deadline is None:
        if match.seconds_left is not None:
            return _("⏳ The clock stands until my messages have reached everyone.")
        if not scene.private:
            return None
        # The clock starts when everybody's prompt has arrived, which takes a moment.
        deadline = match.pace.deadline(timezone.now())
    elif match.moderated and not match.daily_at and deadline <= timezone.now():
        return _("⏳ Time is up. The Shinigami may collect at any moment.")
    line = _("⏳ Deadline: {when}", when=countdown(deadline, zone))
    return Markup("{} · {}").format(line, moment(deadline, zone)) if match.slow else line


def as_of(zone: ZoneInfo) -> Markup:
    """A time stamp for a list of matches, since such a list is not kept up to date."""
    return italic(_("As of {when}", when=moment(timezone.now(), zone)))


def table_buttons(scene: Scene) -> list[Button | None]:
    """The board's last row, for what is not a move. It has no space for another button."""
    menu = None if is_for_a_watcher(scene) else menu_button(scene.match)
    return [*onlooker_buttons(scene), menu]


def onlooker_buttons(scene: Scene) -> list[Button | None]:
    """For people who have no seat."""
    match = scene.match
    in_group = not (scene.room.private or match.in_private)
    latecomers = in_group and any(seat.player_id is None for seat in scene.seats)
    may_join = latecomers and in_first_round(Table(match))
    queue = tap(_("⏭ Play next"), "queue", match.code, 1) if in_group else None
    return [
        tap(_("🙋 Join"), "join", match.code) if may_join else queue,
        tap(_("👁 Watch"), "watch", match.code) if in_group and not scene.reader else None,
    ]


def is_for_a_watcher(scene: Scene) -> bool:
    """Their copy of the board has none of the players' buttons."""
    return scene.reader is not None and scene.reader.pk not in (
        scene.match.moderator_id,
        *(seat.player_id for seat in scene.seats),
    )


def group_button(scene: Scene) -> Button | None:
    """A link from a private message to the match's latest message in the group."""
    chat_id = scene.room.chat_id or 0
    if not has_addresses(chat_id) or not (latest := _latest.rows(scene.match.pk, chat_id)):
        return None
    return Button(_("💬 To the group"), url=message_address(chat_id, latest[0][0]))


def menu_button(match: Match) -> Button:
    return tap(_("⚙️ Table"), "table", match.code, "open")


def extend_button(match: Match) -> Button | None:
    if match.open_ended:
        return None
    text = _("⏱ Add {length}", length=duration(table_controls.usual_extension(match)))
    return tap(text, "extend", match.code, match.phase, table_controls.extensions_this_turn(match))


def pause_button(match: Match) -> Button:
    if match.status == Match.Status.PAUSED:
        return tap(_("▶️ Resume"), "resume", match.code)
    return tap(_("⏸ Pause"), "pause", match.code)


def unwritten_question(owing: Sequence[Seat]) -> Markup:
    names = listed(seat.label for seat in owing)
    return _("Not written yet: {names}. Collect anyway, and count those as blank?", names=names)
