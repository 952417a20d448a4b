"""Gives back the time that an outage took, before any timer may fire again."""

from datetime import datetime, timedelta

from django.db.models import F, Q
from django.utils import timezone

from gamecore.actions import receiving, timers
from gamecore.actions.gathering import starts
from gamecore.actions.turns import clock
from gamecore.db.transaction import writing
from gamecore.models import Hearing, Match, Timer, Vote
from gamecore.presenter import presenter
from gamecore.table import Table, locked_table
from gamecore.timing.pace import MIN_WRITING_SECONDS

# A gap this short, such as one failed poll, costs nobody a move and counts as no outage.
HICCUP = timedelta(seconds=4)
QUICK_MINIMUM = timedelta(seconds=30)
SLOW_MINIMUM = timedelta(minutes=2)
# A turn that ends at a fixed time is put off by less than this. For more, that time is skipped.
SKIP_A_COLLECTION_FROM = timedelta(hours=1)
# Waits for a person, other than a turn, whose limit must not run out during an outage.
PATIENT_TIMERS = ("lobby_expiry", "draw", "unreachable_limit", "vote", "sign_up_expiry")
# Telegram keeps taps for longer than this, so a shorter outage loses no confirmation.
TAPS_KEPT = timedelta(minutes=2)


def report_received(until: datetime | None = None) -> None:
    """The inbound side has handled every tap made before `until`, which is by default now.

    It says so every few seconds, and whenever a deadline waits for it.
    """
    first = min(until, timezone.now()) if until else timezone.now()
    last, _new = Hearing.objects.get_or_create(pk=1, defaults={"until": first})
    now = timezone.now()
    until = min(first, now)
    broken = last.interrupted or now - last.until > receiving.SILENCE_LIMIT
    if broken and now - last.until > HICCUP:
        _give_time_back(last.until, now)
        until += timezone.now() - now  # Slow work here must not look like another outage.
    with writing():
        # If it has changed, the clock has stepped back meanwhile, and these times are out of date.
        unchanged = Hearing.objects.filter(until=last.until)
        if not unchanged.update(until=max(until, last.until), interrupted=False):
            return
        released = timers.release_waiting(last.until, until)
    if broken or released:
        timers.queue_imminent()


def move_vote(table: Table, vote: Vote, closes_at: datetime) -> None:
    """Its message shows the new time. The caller moves its timer."""
    if Vote.objects.filter(pk=vote.pk, status=Vote.Status.OPEN).update(closes_at=closes_at):
        presenter().announce(table, "vote", {"vote": vote.pk, "slot": vote.slot})


def _give_time_back(since: datetime, now: datetime) -> None:
    gap = now - since
    affected = Match.objects.filter(
        Q(slow=False) | Q(deadline__lt=now + max(gap, SLOW_MINIMUM)),
        status=Match.Status.RUNNING,
        deadline__isnull=False,
    )
    for match_id in list(affected.values_list("pk", flat=True)):
        with locked_table(pk=match_id) as table:
            _extend(table, since)
    if gap > TAPS_KEPT:
        scheduled = Match.objects.filter(
            status=Match.Status.LOBBY, schedule__isnull=False, starts_at__lt=now + gap
        )
        for match_id in list(scheduled.values_list("pk", flat=True)):
            with locked_table(pk=match_id) as table:
                starts.put_off_or_call_off(table, since)
    for vote in list(Vote.objects.filter(status=Vote.Status.OPEN, closes_at__lt=now + gap)):
        with locked_table(pk=vote.match_id) as table:
            move_vote(table, vote, vote.closes_at + gap)
    with writing():
        Timer.objects.filter(kind__in=PATIENT_TIMERS, due_at__lt=now + gap).update(
            due_at=F("due_at") + gap
        )
        Timer.objects.filter(kind="round_limit").update(due_at=F("due_at") + gap)
        # An embedded broker forgets its tasks when the process ends.
        Timer.objects.filter(queued_until__isnull=False).update(queued_until=None)


def _extend(table: Table, since: datetime) -> None:
    match, now = table.match, timezone.now()
    if match.deadline is None:
        return
    # After a crash half-way through, no match may get its time back twice.
    earlier = match.timeline.filter(kind="outage", created_at__gt=since, created_at__lte=now).last()
    since = earlier.created_at if earlier else since
    if now - since <= HICCUP:
        return
    if match.open_ended:
        clock.renew_idle_limit(table)
        return
    turn = timedelta(seconds=match.turn_seconds)
    had = match.deadline - since
    if match.slow:
        lost = min(had, now - since, turn / 2)
        # A fixed collection keeps its hour as long as that leaves time to write.
        enough = min(lost, timedelta(seconds=MIN_WRITING_SECONDS)) if match.daily_at else lost
        if match.deadline > now and match.deadline - now >= enough:
            return
        owed = max(lost, SLOW_MINIMUM)
    else:
        owed = max(min(had, max(turn, match.deadline - now)), min(turn, QUICK_MINIMUM))
    if match.deadline >= now + owed:
        return
    if match.daily_at and owed < SKIP_A_COLLECTION_FROM:
        deadline = match.pace.after_quiet(now + owed)
    else:
        deadline = match.pace.deadline(now, at_least=round(owed.total_seconds()))
    # The last day must not take away the time that is given here.
    match.timers.filter(kind="last_day").update(due_at=F("due_at") + (deadline - match.deadline))
    clock.move_deadline(table, deadline)
    table.announce("outage", seconds=round((now - since).total_seconds()))
    for seat in table.owing:
        if not match.room.private:
            table.tell(seat.player, "outage")
