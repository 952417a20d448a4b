"""Monthly seasons in /top, and the nemesis and best ally in /stats."""

from datetime import datetime

import pytest

from gamecore.actions import standings
from gamecore.actions.community import forgetting
from gamecore.models import Match, Room
from tests.support.evenings import club, win
from tests.support.standings import CAST, COLLECT, cast, deal, ended, note, room

MELLO_AND_X_WIN = [cast([*CAST, "x"]), deal(3), note(3, "kill", 0), COLLECT]


def dated(match, moment):
    Match.objects.filter(pk=match.pk).update(ended_at=datetime.fromisoformat(moment))
    return match


def ask(world, user, command, group=None):
    world.settle()
    world.say(user, command, group)
    return (group or user).last.text


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["January 2027 season · 2 matches", "December 2026 · {1} · 1 win", "Won 2 of 2"]),
        ("ko", ["2027년 1월 시즌 · 2판", "2026년 12월 · {1} · 1승", "2전 2승"]),
    ],
)
def test_top_has_this_month_across_both_games_and_past_champions(world, language, phrases):
    group, users, here, (mina, joon, *rest) = club(world, language=language)
    dated(win(here, joon, [mina, *rest]), "2026-12-10T12:00Z")
    win(here, mina, [joon], "phantom")
    ended(here, [joon, *rest, mina])  # A slow match counts in the month in which it ends.
    top = ask(world, users[0], "/top", group)
    assert [one for one in phrases if one.format(mina.name, joon.name) not in top] == []
    assert f"🥇 {mina.name} · {phrases[2]}" in top
    assert phrases[2] in ask(world, users[0], "/top").splitlines()[-1]


def test_a_month_ends_at_midnight_in_the_rooms_zone(world):
    group, users, here, (mina, *rest) = club(world)
    dated(win(here, mina, rest), "2026-12-31T15:00Z")
    Room.objects.update(time_zone="Asia/Seoul")
    top = ask(world, users[0], "/top", group)
    assert "January 2027 season · 1 match" in top and "champions" not in top
    Room.objects.update(time_zone="Europe/London")
    top = ask(world, users[0], "/top", group)
    assert "Nobody has won yet this month" in top and "December 2026 · Mina" in top


def test_the_pages_turn_in_place_and_skip_months_without_a_contest(world):
    group, users, here, (mina, joon, *rest) = club(world)
    for winner, loser in ((mina, joon), (joon, mina)):
        dated(win(here, winner, [loser, *rest]), "2025-03-05T12:00Z")
    dated(win(here, joon, [None] * 3), "2026-02-05T12:00Z")
    dated(win(here, None, [mina, joon, None]), "2026-07-05T12:00Z")
    ask(world, users[2], "/top", group)
    world.tap(users[2], group.last, "Seasons")
    messages = len(group.messages)
    assert "March 2025 · Mina, Joon · 1 win" in group.last.text
    world.tap(users[2], group.last, "‹ July 2026")
    assert "Nobody won a match that month" in group.last.text
    world.tap(users[2], group.last, "‹ March 2025")
    assert group.last.text.count("🥇") == 2 and f"▫️ {rest[0].name} · Won 0 of 2" in group.last.text
    assert group.last.labels == ["July 2026 ›", "🏆 Ranking"]
    world.tap(users[2], group.last, data="season:2999:12")
    assert "January 2027 season" in group.last.text and len(group.messages) == messages
    for made_up in ("season:2026:13", "season:0:1", "season:x:1", "season:2026"):
        world.advance(1)
        assert "do not know" in world.tap(users[2], group.last, data=made_up).text


def test_a_title_needs_rated_matches_that_stand_and_a_player_who_is_remembered(world):
    group, users, here, (mina, joon, hana, theo, host) = club(world, 5)
    december = [
        win(here, mina, [joon, hana, theo], with_guests=True),
        win(here, mina, [joon, hana, theo], moderator=host),
        win(here, mina, [None] * 3),
        win(room(-77, reachable=False), mina, [joon, hana, theo]),
        win(here, hana, [mina, None, None]),
        win(here, theo, [mina, joon, None]),
        win(here, joon, [mina, hana, theo]),
    ]
    for match in december:
        dated(match, "2026-12-10T12:00Z")
    assert "December 2026 · Joon · 1 win" in ask(world, users[0], "/top", group)
    standings.set_voided(december[-1], True)
    assert "December 2026 · Theo · 1 win" in ask(world, users[0], "/top", group)
    forgetting.forget(theo)
    assert f"December 2026 · {hana.name} · 1 win" in ask(world, users[0], "/top", group)


@pytest.mark.parametrize(
    ("language", "nemesis", "ally"),
    [
        ("en", "Nemesis: {} · 1–2 head to head", "Best ally: {} · 2 wins together"),
        ("ko", "천적: {} · 상대 전적 1승 2패", "최고의 동료: {} · 함께 2승"),
    ],
)
def test_stats_names_a_nemesis_and_a_best_ally(world, language, nemesis, ally):
    group, users, here, (mina, joon, hana, theo) = club(world, language=language)
    win(here, joon, [mina, hana, theo])
    ended(here, [joon, None, None, mina, hana], MELLO_AND_X_WIN)
    stats = ask(world, users[0], "/stats", group)
    assert "😈" not in stats and "🤝" not in stats
    win(here, joon, [mina], "phantom")
    ended(here, [theo, None, None, mina, hana], MELLO_AND_X_WIN)
    stats = ask(world, users[0], "/stats", group)
    assert nemesis.format(joon.name) in stats and ally.format(hana.name) in stats


def test_a_nemesis_is_of_this_group_of_matches_that_stand_and_not_forgotten(world):
    group, users, here, (mina, joon, hana, theo) = club(world)
    elsewhere = room(-77, reachable=False)
    for _match in range(3):
        win(elsewhere, theo, [mina, None, None])
    last = [win(here, joon, [mina, hana, None]) for _match in range(2)][-1]
    assert "Nemesis: Joon" in ask(world, users[0], "/stats", group)
    assert "Nemesis: Theo" in ask(world, users[0], "/stats")
    forgetting.forget(theo)
    assert "Nemesis: Joon" in ask(world, users[0], "/stats")
    standings.set_voided(last, True)
    assert "Nemesis" not in ask(world, users[0], "/stats")
