"""What the group's chat is told outside the rules, for pages whose readers have no chat."""

from dataclasses import dataclass
from typing import cast

from gamecore.db.prepared import Prepared
from gamecore.models import PLAYING, TimelineEntry, Vote
from gamecore.presenter import Announcement
from telegrambot.features.hosting.table_control_screens import vote_question, vote_tally
from telegrambot.games.live_table import TableScene
from telegrambot.text import _, plain
from telegrambot.ui import Scene
from telegrambot.wiring import SCREENS

# The rest are about chats and schedules, or the page shows them in its own way.
SHOWN = (
    "bot_takes_chair", "extended", "host_changed", "hurried", "kicked", "replaced", "secrets_seen",
    "stopping", "taken_back", "taken_over", "timed_out", "vote_failed",
)  # fmt: skip
MOST_SHOWN = 3

_since = Prepared(
    lambda match_id, phase: TimelineEntry.objects.filter(
        match_id=match_id, phase__gte=phase, public=True, kind__in=SHOWN
    )
)
_open_vote = Prepared(
    lambda match_id: Vote.objects.filter(match_id=match_id, status=Vote.Status.OPEN)
)


@dataclass(frozen=True)
class Ballot:
    id: int
    question: str
    tally: str
    ayes: list[int]
    noes: list[int]


def recent(scene: TableScene) -> list[str]:
    """Of this phase and the last, in the chat's words."""
    match = scene.match
    if match.status not in PLAYING:  # A lobby's seats show who has gone, and who is the host.
        return []
    entries = _since.all(match.pk, max(match.phase - 1, 1))
    texts = (_text(scene, entry) for entry in entries[-MOST_SHOWN:])
    return [text for text in texts if text]


def open_vote(scene: TableScene) -> Ballot | None:
    vote = _open_vote.one(scene.match.pk) if scene.match.status in PLAYING else None
    if vote is None:
        return None
    question, tally = plain(vote_question(scene, vote)), plain(vote_tally(vote))
    return Ballot(vote.pk, question, tally, vote.ayes, vote.noes)


def _text(scene: TableScene, entry: TimelineEntry) -> str:
    if entry.kind == "vote_failed":
        return plain(_("❌ The vote failed.")) if entry.phase == scene.match.phase else ""
    about = next((seat.number for seat in scene.seats if seat.pk == entry.seat_id), None)
    params = {"phase": entry.phase, **entry.data} | ({} if about is None else {"about": about})
    kind = SCREENS.announcements[cast(Announcement, entry.kind)]
    screen = kind.draw(Scene(params, scene.bot_username, scene.room, scene.match))
    # A second line is a countdown or advice for the chat.
    return plain(screen.text).partition("\n")[0] if screen else ""
