import io

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from gamecore import records
from gamecore.games import GAMES
from gamecore.models import (
    Evening,
    FormerHolder,
    Match,
    MatchEvent,
    Player,
    TimelineEntry,
    Tournament,
)
from gamecore.models.standings import Rating
from gamecore.queries.exports import records_of
from telegrambot.models import Installation, Outgoing
from tests.support.panel import played, text


def demo_data(*arguments):
    call_command("demo_data", *arguments, stdout=io.StringIO())
    return set(Match.objects.filter(starts_at=None).values_list("code", flat=True))


def test_the_matches_were_really_played(db):
    demo_data("--matches", "8", "--seed", "1")
    assert set(Match.objects.values_list("game", flat=True)) == set(GAMES)
    ended = Match.objects.filter(status="ended", ended_at__lt=timezone.now())
    assert len(ended) >= 6
    for record in records_of(ended):
        match, replay = ended.get(code=record["code"]), records.replay(record)
        assert replay.state == match.rules.load(match.state)
        won = match.seats.filter(won=True).values_list("number", flat=True)
        gone = {seat.number for seat in match.seats.all() if seat.walked_out}
        assert set(won) == set(match.rules.outcome(replay.state).winners) - gone
    former = FormerHolder.objects.get()
    assert former.walked_out and 0 < former.last_move < former.seat.match.move_count
    assert former.seat.match.results.get(player=former.player).walked_out
    assert MatchEvent.objects.exists() and TimelineEntry.objects.exists()
    assert Rating.objects.exists() and not Outgoing.objects.exists()
    tournament = Tournament.objects.get()
    final = tournament.matches.get(table_number=0)
    assert final.seats.get(player__entries__place=1).won
    assert final.in_evening.evening.entries.count() > 3


def test_a_second_run_piles_nothing_up_and_spares_other_matches(club):
    own = played(club).code
    first, people = demo_data("--matches", "3", "--seed", "1"), Player.objects.count()
    Match.objects.update(created_at=timezone.now())
    assert demo_data("--matches", "3") == first
    assert len(demo_data("--matches", "2")) == 3 and Player.objects.count() == people
    assert demo_data("--matches", "0") == {own}


def test_one_match_is_still_to_come(owner):
    demo_data("--matches", "1", "--seed", "1")
    coming = Match.objects.get(starts_at__gt=timezone.now())
    assert "Upcoming matches" in text(owner.get(f"/admin/rooms/{coming.room_id}/"))
    assert "Scheduled" in text(owner.get(f"/admin/matches/{coming.code}/"))
    assert Evening.objects.exists()
    demo_data("--matches", "0")
    assert not Match.objects.exists() and not Evening.objects.exists()


def test_it_refuses_real_matches_and_a_silly_number(db, settings):
    with pytest.raises(CommandError, match="from 0 to 20,000"):
        demo_data("--matches", "-1")
    Installation.objects.create(pk=1, playground=False)
    with pytest.raises(CommandError, match="holds real matches"):
        demo_data()
    settings.SASIN_PLAYGROUND = False
    with pytest.raises(CommandError, match="playground only"):
        demo_data()
    assert not Player.objects.exists()
