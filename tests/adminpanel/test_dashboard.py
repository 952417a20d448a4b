from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from unittest import mock
from zoneinfo import ZoneInfo

import time_machine
from django.utils import timezone, translation

from adminpanel import charts, health
from gamecore.actions.gathering import lobby
from gamecore.models import Match, Timer
from gamecore.queries.activity import Wins, activity
from telegrambot.models import FailedUpdate, Outgoing
from telegrambot.models.installation import Pulse
from telegrambot.operations import pulses
from tests.support import deathnote
from tests.support.panel import circle, operator, played, submit, text
from tests.support.tournament import Cup

NOW = datetime(2027, 5, 10, 3, tzinfo=UTC)


@time_machine.travel(NOW, tick=False)
def test_the_figures(club):
    counted = played(club, at=NOW - timedelta(hours=8))  # Today in Seoul, yesterday in UTC.
    voided = played(club, at=NOW - timedelta(days=2), seed=1)
    dropped = played(circle("Owls", "abcd"), "phantom", at=NOW - timedelta(days=2))
    played(club, at=NOW - timedelta(days=9))
    Match.objects.filter(pk=voided.pk).update(voided=True)
    Match.objects.filter(pk=dropped.pk).update(status="abandoned", ending="")
    Match.objects.create(
        room=club.room, game="phantom", turn_seconds=60, status="abandoned", ended_at=NOW
    )
    found = activity(None, 7, ZoneInfo("Asia/Seoul"))
    today, earlier = found.days[-1], found.days[-3]
    assert found.matches == {
        (today, "deathnote"): 1,
        (earlier, "deathnote"): 1,
        (earlier, "phantom"): 1,
    }
    assert (found.players, found.players_by_day) == (8, {today: 4, earlier: 8})
    kira = counted.seats.get(character="kira")
    assert found.wins["kira", counted.seats.count()] == Wins(kira.won, 1)
    assert "Matches played3 Active players8 Played to the end67%" in text(
        operator().get("/admin/?days=7")
    )


def test_the_figures_follow_each_change_at_once_and_keep_to_their_rooms(club):
    def kiras(rooms=None):
        wins = activity(rooms, 7, UTC).wins
        return sum(tally.played for (character, _), tally in wins.items() if character == "kira")

    earlier = timezone.now() - timedelta(days=2)
    first = played(club, at=earlier)
    assert kiras() == kiras() == 1
    played(circle("Owls", "abcd"), at=earlier)
    assert (kiras(), kiras(frozenset({club.room.pk})), kiras(frozenset())) == (2, 1, 0)
    Match.objects.filter(pk=first.pk).update(voided=True)
    assert kiras() == 1


def test_a_chart_draws_each_day_in_the_readers_language():
    day = NOW.date()
    for language, name in (("en", "May 10"), ("ko", "5월 10일")):
        with translation.override(language):
            chart = charts.columns([day], {"one": {day: 1500}, "other": {day: 500}})
        assert chart.bars == (
            f'<div data-tip="{name} · 1,500 + 500">'
            '<i style="height:75.0%"></i><i style="height:25.0%"></i></div>'
        )
        assert chart.table_rows == f"<tr><th>{name}</th><td>1,500</td><td>500</td></tr>"


def test_an_empty_installation_has_a_dashboard(owner):
    assert "No matches here" in text(owner.get("/admin/"))


def test_health_counts_the_backlog_and_late_deadlines(site):
    def figures():
        return astuple(health.check())[:8]

    group, users = site.friends(4)
    match = deathnote.begin(site, group, users)
    now = timezone.now()
    pulses.record(pulses.PARTS)
    assert figures() == (True, now, 0, False, 0, 0, 0, [])
    earlier = now - timedelta(minutes=2)
    Timer.objects.update(due_at=earlier)
    Outgoing.objects.create(chat_id=1, screen="hello", priority=0, created_at=earlier)
    Pulse.objects.filter(part="sender").update(seen_at=earlier)
    assert figures() == (True, now, 1, True, 1, 0, 0, ["sender", "clock"])
    assert f"{match.code}2 min late" in text(operator().get("/admin/health/"))


def test_a_late_tournament_counts_as_a_late_deadline(site):
    Cup(site, 2)
    Timer.objects.update(due_at=timezone.now() - timedelta(minutes=2))
    assert health.check().late_matches == 1
    assert operator().get("/admin/health/").status_code == 200


def test_a_failed_update_is_retried(site):
    group, (host, _) = site.friends(2)
    site.expects_errors, browser = True, operator("ryuk", "retry_failures")
    with mock.patch.object(lobby, "open_lobby", side_effect=KeyError("a bug")):
        site.say(host, "/new", group)
        site.say(host, "/new", group)
    first, second = FailedUpdate.objects.order_by("pk")
    assert "a bug" in text(browser.get("/admin/health/"))
    submit(browser, f"/admin/health/updates/{second.pk}/discard/")
    assert "Retrying" in submit(browser, f"/admin/health/updates/{first.pk}/retry/")
    site.advance(60)
    assert site.match().live and not FailedUpdate.objects.exists()


def test_a_failed_message_is_retried(site):
    user, browser = site.person("Mina"), operator("ryuk", "retry_failures")
    site.expects_errors, heard = True, len(user.bot_messages)
    with site.faults.error(400, "Bad Request: something odd", method="sendMessage"):
        site.say(user, "/me")
        site.advance(600)
    assert "something odd" in text(browser.get("/admin/health/")).lower()
    submit(browser, f"/admin/health/messages/{health.failed_messages().get().pk}/retry/")
    site.settle()
    assert len(user.bot_messages) == heard + 1 and not health.failed_messages().exists()
