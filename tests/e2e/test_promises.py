"""The promises in docs/developers/design.md. The second, secrecy, has a module for each game."""

import json
from unittest import mock

import pytest
from django.core.management import call_command
from django.db import IntegrityError, OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from telegram import Update

from gamecore import records, tasks
from gamecore.actions.turns import play
from gamecore.models import Match, MatchMove, Seat, Timer
from gamecore.table import Table
from telegrambot.inbound.update_handler import UpdateHandler
from telegrambot.models import FailedUpdate
from telegrambot.outbound.delivery import Delivery
from tests.support import deathnote as dn


@pytest.fixture
def four(world):
    group, users = world.friends(4)
    dn.begin(world, group, users, second=1)
    return group, users


def notes_written(world):
    return [move.data for move in world.match().moves.filter(source="person")]


def seconds_left(world):
    return (world.match().deadline - timezone.now()).total_seconds()


class TestAMatchIsItsMoves:
    def test_an_exported_match_replays_to_the_live_state(self, world, four, capsys):
        _group, users = four
        dn.play_turn(world, users, {0: ("kill", 3)})
        dn.play_turn(world, users, {2: ("arrest", 0)})
        call_command("export_matches")
        (line,) = capsys.readouterr().out.splitlines()

        played = records.replay(json.loads(line))
        assert played.state == world.table().state
        assert played.report["ending"] == "kira_arrested"
        assert played.names == ("Mina", "Joon", "Sora", "Theo")

    def test_a_running_match_is_not_exported(self, four, capsys):
        call_command("export_matches")
        assert capsys.readouterr().out == ""

    def test_the_stored_state_is_only_a_cache(self, world, four):
        group, users = four
        dn.write(world, users[0], "kill", 1)
        Match.objects.update(state='{"from": "another release"}')
        world.finish_phase()
        assert group.find("Joon was killed")

    @pytest.mark.parametrize(
        "breach",
        [
            lambda: Match.objects.update(status="ended"),
            lambda: Match.objects.update(turn_seconds=1),
            lambda: Seat.objects.update(number=0),
            lambda: MatchMove.objects.update(number=1),
        ],
    )
    def test_the_database_holds_the_invariants(self, four, breach):
        with pytest.raises(IntegrityError), transaction.atomic():
            breach()


class TestWhatWasConfirmedIsKept:
    def test_a_repeated_update_changes_nothing_twice(self, world):
        group, (mina,) = world.friends(1)
        world.say(mina, "/new", group)
        repeats = world.faults.repeat_updates(times=1)
        world.say(mina, "/addbot", group)
        world.settle()
        assert repeats.hits == 1
        assert len(world.table().seats) == 2

    def test_update_ids_may_start_again_lower(self, world):
        group, (mina,) = world.friends(1)
        world.telegram.restart_update_ids(5)
        world.say(mina, "/new", group)
        assert group.find(button="Join")

    def test_a_database_outage_leaves_the_tap_unconfirmed(self, world, four):
        _group, users = four
        tap = users[0].tap(dn.note_of(users[0]), "Pass")
        with mock.patch.object(Table, "insert", side_effect=OperationalError):
            for _attempt in range(2):
                with pytest.raises(OperationalError):
                    world.settle()
        assert not tap.answered and world.telegram.pending_updates == 1

        world.settle()
        assert tap.text == "Written."
        assert notes_written(world) == [{"do": "blank", "seat": 0}]

    @pytest.mark.secrecy
    def test_a_failing_update_is_set_aside_and_blocks_nobody(self, world, four, caplog):
        _group, users = four
        world.expects_errors = True
        with mock.patch.object(play, "close_if_ready", side_effect=[RuntimeError("kira"), None]):
            first, second = (user.tap(dn.note_of(user), "Pass") for user in users[:2])
            world.settle()
        assert "went wrong" in first.text and second.text == "Written."
        assert notes_written(world) == [{"do": "blank", "seat": 1}]
        assert "kira" not in caplog.text

        FailedUpdate.objects.update(retry_wanted=True)
        world.advance(5)
        assert len(notes_written(world)) == 2
        assert not FailedUpdate.objects.exists()

    def test_a_move_costs_at_most_ten_queries(self, world, four):
        _group, users = four
        users[0].tap(dn.note_of(users[0]), "Pass")
        (pending,) = world.telegram.state.pending.values()
        update = Update.de_json(pending.update, world.rig.bot)
        with CaptureQueriesContext(connection) as queries:
            UpdateHandler("sasin_bot").handle(update, {}, 0)
        statements = [
            query for query in queries if query["sql"].split()[0] not in ("BEGIN", "COMMIT")
        ]
        assert len(notes_written(world)) == 1
        assert len(statements) <= 10


class TestMessagesLeaveThroughTheOutbox:
    def test_one_chats_429_delays_no_other_and_keeps_its_order(self, world):
        group, users = world.friends(4)
        world.faults.flood(40, chat=users[0], times=1)
        dn.begin(world, group, users)
        assert all(user.find("Your note") for user in users[1:])
        world.advance(39)
        assert len(world.telegram.calls("sendPhoto", "sendMessage", chat=users[0])) == 2
        world.advance(1)
        assert [message.text[0] for message in users[0].bot_messages[-2:]] == ["🎴", "📓"]

    def test_a_repeated_note_is_harmless(self, world):
        group, users = world.friends(4)
        world.faults.drop(method="sendMessage", chat=users[0], times=1)
        dn.begin(world, group, users)
        world.advance(2)
        first, second = (m for m in users[0].bot_messages if "Your note" in m.text)

        world.tap(users[0], users[0].message(first), "Joon")
        assert "kill Joon" in users[0].message(first).text
        world.tap(users[0], second, "Pass")
        assert "Written: pass" in users[0].message(second).text

    def test_a_change_made_while_a_message_is_in_flight_is_not_lost(self, world):
        group, (mina, joon) = world.friends(2)
        world.say(mina, "/new", group)
        perform = Delivery.perform

        async def join_meanwhile(delivery, bot):
            if "Joon" not in delivery.screen.text:
                joon.tap(group.last, "Join")
                await world.poller.poll(0)
            return await perform(delivery, bot)

        with mock.patch.object(Delivery, "perform", join_meanwhile):
            world.tap(mina, group, "Add computer player")
        assert "3/20" in group.last.text

    def test_telegrams_rates_are_kept(self, world):
        world.enforce_limits()
        group, users = world.friends(20)
        world.advance(5)
        world.say(users[0], "/new 15s", group)
        world.advance(1)
        for user in users[1:]:
            user.tap(group.last, "Join")
        world.tap(users[0], group, "Begin")
        world.advance(20)
        assert world.match().phase == 2
        assert {call.status for call in world.telegram.calls()} == {200}


class TestTimersLiveInTheDatabase:
    def test_an_early_doubled_or_late_task_is_harmless(self, world, four):
        deadline = Timer.objects.get(kind="deadline").pk
        tasks.fire.delay(deadline)
        world.rig.wait_for_worker()
        assert world.match().phase == 1

        world.advance(180)
        tasks.fire.delay(deadline)
        world.rig.wait_for_worker()
        assert world.match().phase == 2

    def test_a_lost_task_is_queued_again(self, world, four):
        world.advance(179)
        with mock.patch.object(tasks.fire, "apply_async") as lost:
            world.jump(1)
            tasks.sweep.delay()
            world.rig.wait_for_worker()
        assert lost.call_count == 1 and world.match().phase == 1
        world.advance(20)
        assert world.match().phase == 2

    @pytest.mark.secrecy
    def test_a_failing_timer_is_kept_and_tried_again(self, world, four, caplog):
        world.expects_errors = True
        with mock.patch.object(play, "close_phase", side_effect=RuntimeError("kira")):
            world.advance(180)
        assert Timer.objects.get(kind="deadline").failures == 1
        assert "RuntimeError" in caplog.text and "kira" not in caplog.text
        world.advance(10)
        assert world.match().phase == 2
        assert {seat.missed for seat in world.table().seats} == {1}


class TestNobodyLosesATurnToUs:
    def test_the_clock_starts_once_the_notes_are_out(self, world):
        group, users = world.friends(4)
        world.faults.flood(400, chat=users[2], times=1)
        dn.begin(world, group, users)
        world.advance(399)
        assert world.match().deadline is None
        world.advance(1)
        assert seconds_left(world) == 180

    def test_the_wait_for_a_note_has_a_limit(self, world):
        group, users = world.friends(4)
        world.faults.flood(5000, chat=users[2], times=1)
        dn.begin(world, group, users)
        world.advance(15 * 60 + 180)
        assert world.match().phase == 2

    def test_after_our_outage_players_are_told_and_get_their_time_back(self, world, four):
        group, users = four
        world.advance(60)
        dn.write(world, users[0])
        world.restart(down_for=3600)

        assert (world.match().phase, seconds_left(world)) == (1, 120)
        assert group.find("I could not hear you for 1 h")
        assert [bool(user.find("more time")) for user in users] == [False, True, True, True]

    def test_nothing_fires_while_telegram_is_down(self, world, four):
        world.advance(170)
        with world.faults.error(502):
            world.advance(600)
            assert world.match().phase == 1
        world.settle()
        assert seconds_left(world) == 30

    def test_a_turn_does_not_end_while_a_players_note_is_stuck(self, world, four):
        _group, users = four
        with world.faults.error(500, chat=users[0]):
            dn.press(world, users[0], "switch:1")
            world.advance(240)
            assert world.match().phase == 1
        world.advance_until(lambda: world.match().deadline)
        assert seconds_left(world) == 30
        assert "🔀 Other action: on" in dn.note_of(users[0]).labels
