"""Tournaments, guests, watchers and the other ways to play go on after an upgrade."""

from gamecore.models import Tournament
from gamecore.models.standings import Guess
from tests.support import first_case, invited
from tests.support.tournament import Cup
from tests.upgrade.release import after_the_first

pytestmark = after_the_first


def test_a_kept_seat_a_riddle_and_an_accusation(release):
    group = release.group("rematch")
    group.tap(group.people[1], "kept_seat", ":0")
    assert group.people[1].id not in [seat.player.telegram_id for seat in group.table.people]

    group = release.group("graveyard")
    group.tap(group.people[-1], "riddle", ":3")
    assert Guess.objects.get(watcher__match=group.match).target == 3
    group.tap(group.people[5], "mute", "graveyard:1")
    assert "graveyard:0" in str(group.now("mute").buttons)

    group = release.group("task force")
    moves = group.match.move_count
    group.tap(group.people[2], "board", "accuse:0")
    assert group.match.move_count == moves + 1


def test_a_first_case_and_the_link_to_a_table_with_no_group(release, world):
    group = release.group("no group")
    invited.come(world, group.people[3], group.entry["link"])
    group.tap(group.people[0], "lobby", "begin:CODE")
    assert (group.match.status, len(group.table.people)) == ("running", 4)

    group = release.group("learner")
    first_case.follow(world, group.people[0], first_case.TAPS["deathnote"][4:])
    world.advance_until(lambda: group.match.status == "ended", 30)
    assert group.table.people[0].won


def test_a_guest_comes_back_with_their_token(release, tables):
    group = release.group("guests")
    guest = tables.open(f"guest {group.entry['token']}", f"join/{group.entry['key']}")
    assert tables.open(group.people[0], group.code).press("Admit").status_code == 200
    group.tap(group.people[0], "lobby", "begin:CODE")
    assert [seat.label for seat in group.table.people][1:] == ["Dana", "Remy"]
    assert group.match.status == "running"
    assert "Remy" in guest.text


def test_a_tournament_gets_its_champion(release, world):
    cup = Cup(world, 1, opened=False)
    while Tournament.objects.get().ended_at is None:
        cup.finish_round()
    assert Tournament.objects.get().entrants.filter(place=1).exists()
