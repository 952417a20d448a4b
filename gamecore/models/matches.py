"""A match from its lobby to its end, and its seats."""

import secrets
from datetime import datetime, time

from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from gamecore import names
from gamecore.ai.base import Level
from gamecore.games import rules_for
from gamecore.models.people import Player, Room
from gamecore.rules.base import AnyRules
from gamecore.timing.pace import MAX_SECONDS, MIN_SECONDS, Pace

# No vowels, so that a code spells nothing, and no look-alikes.
CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
PLAYING = ("running", "paused")
LIVE = ("lobby", *PLAYING)
FINAL_TABLE = 0
# The time by which the history sorts a match, and the one that it shows, which may lie ahead.
DATED = Coalesce("began_at", "created_at")
SHOWN_DATE = Coalesce("began_at", "starts_at", "created_at")


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


class Match(models.Model):
    class Status(models.TextChoices):
        LOBBY = "lobby"
        RUNNING = "running"
        PAUSED = "paused"
        ENDED = "ended"
        ABANDONED = "abandoned"

    code = models.CharField(max_length=12, unique=True, default=new_code)
    room = models.ForeignKey(Room, models.PROTECT, related_name="matches")
    # 0 is the General topic, or a group without topics.
    topic_id = models.BigIntegerField(default=0)
    topic_lost = models.BooleanField(default=False)
    game = models.CharField(max_length=20)
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    # The person who runs the match. When the bot takes over, they stay and `moderated` goes off.
    moderator = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    moderated = models.BooleanField(default=False)

    preset = models.CharField(max_length=20, blank=True)
    options = models.JSONField(default=dict)
    level = models.CharField(max_length=10, default=Level.HARD.value)
    turn_seconds = models.PositiveIntegerField()
    # Fixed local collection times as "HH:MM". With any, turn_seconds is only nominal.
    daily_at = models.JSONField(default=list)
    slow = models.BooleanField(default=False)
    # Its turns have no clock. turn_seconds is then only nominal, and sizes a last call.
    untimed = models.BooleanField(default=False)
    # A first case: practice in which the game's script deals, and plays the computer players.
    guided = models.BooleanField(default=False)
    # The phase of an untimed match that has a countdown after all, such as a last call.
    timed_phase = models.PositiveIntegerField(null=True)
    # It is open to guests, or had one seated when it was closed to them.
    with_guests = models.BooleanField(default=False)
    # It posts nothing in its room's chat. Each of its people gets the public messages instead.
    in_private = models.BooleanField(default=False)
    # It has had a Reader. No other match spends a query on looking for one.
    followed = models.BooleanField(default=False)
    # Set on a scheduled match, whose lobby is its sign-up sheet.
    starts_at = models.DateTimeField(null=True)
    # The room's settings as this match found them; see actions.gathering.room_defaults.
    room_defaults = models.JSONField(default=dict)
    # At a tournament's table. The heats count from 1, and the final is FINAL_TABLE.
    tournament = models.ForeignKey("Tournament", models.PROTECT, null=True, related_name="matches")
    table_number = models.PositiveSmallIntegerField(null=True)

    # Counted when it begins, for statistics by table size.
    seat_count = models.PositiveSmallIntegerField(default=0)
    # A cache of what the moves give; see Table.state.
    state = models.TextField(blank=True)
    move_count = models.PositiveIntegerField(default=0)
    phase = models.PositiveIntegerField(default=0)
    # Null while the clock is stopped: prompts are on their way, or the match is paused.
    deadline = models.DateTimeField(null=True)
    # What the clock will show when it starts again; null for a whole turn.
    seconds_left = models.PositiveIntegerField(null=True)
    # Why it is paused or was abandoned.
    stop_reason = models.CharField(max_length=20, blank=True)

    ending = models.CharField(max_length=20, blank=True)
    length = models.PositiveIntegerField(default=0)
    voided = models.BooleanField(default=False)
    # The ids of its people who have gone, although their seat does not say so: the match had ended,
    # or they were away already. They get no copies, and a rematch keeps them no seat.
    gone_since = models.JSONField(default=list)
    # The unguessable part of the players' replay address, made when the match ends.
    replay_key = models.CharField(max_length=32, null=True)
    created_at = models.DateTimeField(default=timezone.now)
    began_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            # With no condition, PostgreSQL would take it for a key that rows may refer to. To set
            # it would then hold up the sender's commit, while the ending waits for the sender.
            models.UniqueConstraint(
                name="replay_key_once", fields=["replay_key"], condition=Q(replay_key__isnull=False)
            ),
            models.UniqueConstraint(
                name="one_quick_match_a_topic",
                fields=["room", "topic_id"],
                condition=Q(status__in=LIVE, slow=False, starts_at=None, in_private=False),
            ),
            models.CheckConstraint(
                name="match_turn_length",
                condition=Q(turn_seconds__range=(MIN_SECONDS, MAX_SECONDS)),
            ),
            models.CheckConstraint(
                name="match_is_over_when_it_has_an_end",
                condition=Q(status__in=LIVE, ended_at=None)
                | Q(status__in=("ended", "abandoned"), ended_at__isnull=False),
            ),
            models.CheckConstraint(
                name="match_has_an_ending_when_ended",
                condition=Q(status="ended") & ~Q(ending="") | ~Q(status="ended") & Q(ending=""),
            ),
            models.CheckConstraint(
                name="match_clock_runs_only_in_play",
                condition=Q(deadline=None) | Q(status="running"),
            ),
            models.CheckConstraint(
                name="match_moderated_by_someone",
                condition=Q(moderated=False) | Q(moderator__isnull=False),
            ),
        ]
        indexes = [
            models.Index(fields=["status", "ended_at"]),
            models.Index(fields=["room", "status"]),
            models.Index(DATED, "id", name="match_history_order"),
            models.Index(SHOWN_DATE, "id", name="match_shown_date"),
            models.Index(name="voided_match", fields=["id"], condition=Q(voided=True)),
        ]

    def __str__(self) -> str:
        return self.code

    @property
    def rules(self) -> AnyRules:
        return rules_for(self.game)

    @property
    def live(self) -> bool:
        return self.status in LIVE

    @property
    def is_quick_and_current(self) -> bool:
        """False for a slow match, and for a scheduled one that has not begun."""
        return not self.slow and (self.starts_at is None or self.began_at is not None)

    @property
    def open_ended(self) -> bool:
        """This turn has no clock, and `deadline` is only the limit for a forgotten match."""
        return self.untimed and self.timed_phase != self.phase

    @property
    def countdown_to(self) -> datetime | None:
        """The deadline, if players are to be shown one."""
        return None if self.open_ended else self.deadline

    @property
    def collects_when_ready(self) -> bool:
        """Not at fixed times of day, nor while a person keeps the clock."""
        return not self.daily_at and (self.untimed or not self.moderated)

    @property
    def rated(self) -> bool:
        return self.moderator_id is None and not self.with_guests

    @property
    def active_moderator(self) -> Player | None:
        """The person who runs the match now. None while the bot does."""
        return self.moderator if self.moderated else None

    @property
    def thread_id(self) -> int:
        """The topic that its messages go to."""
        return 0 if self.topic_lost else self.topic_id

    @property
    def pace(self) -> Pace:
        return Pace(
            self.turn_seconds,
            tuple(map(time.fromisoformat, self.daily_at)),
            self.room.zone,
            self.room.quiet_hours,
        )


class Seat(models.Model):
    class Absence(models.TextChoices):
        """Why a computer player holds a person's seat."""

        MISSED = "missed"
        UNREACHABLE = "unreachable"
        LEFT = "left"
        KICKED = "kicked"
        # Went when already out, with nothing left to play.
        RETIRED = "retired"
        # Was carried over, and never acted.
        NO_SHOW = "no_show"

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    # Given when the match begins.
    number = models.PositiveSmallIntegerField(null=True)
    # Null for a seat that only a computer player has held.
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats")
    label = models.CharField(max_length=64)
    absence = models.CharField(max_length=12, choices=Absence, blank=True)
    ready_phase = models.PositiveIntegerField(null=True)
    # A phase in which its person had no fair chance to move, so that it is no missed deadline.
    excused_phase = models.PositiveIntegerField(null=True)
    missed_in_a_row = models.PositiveSmallIntegerField(default=0)
    missed = models.PositiveSmallIntegerField(default=0)
    # Its person was seated unasked, from the last match or the queue, and has not acted since.
    carried_over = models.BooleanField(default=False)
    # Its person made their last move on the group's board, so they need no ringing for the next.
    moves_in_group = models.BooleanField(default=False)

    # Filled in at the end, so that no query can find a running match's secrets here.
    character = models.CharField(max_length=20, blank=True)
    score = models.PositiveSmallIntegerField(null=True)
    won = models.BooleanField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(name="seat_number_once", fields=["match", "number"]),
            models.UniqueConstraint(name="seat_player_once", fields=["match", "player"]),
            models.UniqueConstraint(name="seat_label_once", fields=["match", "label"]),
            models.CheckConstraint(
                name="seat_absence_needs_a_person",
                condition=Q(absence="") | Q(player__isnull=False),
            ),
        ]
        indexes = [
            models.Index(
                name="seat_with_a_lapse",
                fields=["player"],
                condition=Q(missed__gt=0) | Q(absence__gt=""),
            ),
            models.Index(
                name="seat_of_a_computer", fields=["label", "match"], condition=Q(player=None)
            ),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def index(self) -> int:
        """The seat's number, in a match that has begun."""
        assert self.number is not None
        return self.number

    @property
    def walked_out(self) -> bool:
        """At the end of a match this is a loss, however the computer player did."""
        excused = (self.Absence.KICKED, self.Absence.RETIRED, self.Absence.NO_SHOW)
        return self.absence not in ("", *excused)

    @property
    def may_be_taken_back(self) -> bool:
        """Whether a computer player holds it in play until its person returns."""
        return self.walked_out or self.absence == self.Absence.NO_SHOW

    @property
    def taken_over(self) -> bool:
        """Whether its person went while still in play, so that a computer player took over."""
        return self.absence not in ("", self.Absence.RETIRED)

    @property
    def marked_label(self) -> str:
        """With a mark while a computer player plays for its person."""
        return names.played_by_computer(self.label) if self.taken_over else self.label

    @property
    def by_person(self) -> bool:
        return self.player_id is not None and not self.absence
