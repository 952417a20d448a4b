"""The very buttons that a release sent still work, and its matches play to their ends."""

from datetime import timedelta

import pytest

from gamecore import records
from gamecore.models import Match, Room
from gamecore.models.schedules import AwaitedConfirmation, DiaryLine
from gamecore.models.standings import Guess
from gamecore.queries.claims import claims_of
from gamecore.queries.exports import records_of
from tests.support import deathnote as dn
from tests.support import phantom
from tests.support import schedules as sc
from tests.upgrade.release import after_the_first, only_the_first

both_games = pytest.mark.parametrize("game", ["deathnote", "phantom"])


def play_to_the_end(group):
    world = group.world
    people = [world.telegram.user(seat.player.telegram_id) for seat in group.table.people]
    if group.match.game == "phantom":
        phantom.play_out(world, people, code=group.code)
    while group.match.live:
        writers = write_notes(group)
        phase = group.match.phase
        for writer in writers:
            dn.ready(world, writer)
        if group.match.live and group.match.phase == phase:
            world.finish_phase(group.code)
    assert_ended(group)


def write_notes(group):
    """Whoever can kill does, and the others pass."""
    table, writers = group.table, []
    for seat in table.people:
        if seat.number in table.phase.actors:
            kills = [move["target"] for move in table.legal_moves(seat) if move["do"] == "kill"]
            victims = [target for target in kills if target != seat.number]
            writers.append(group.world.telegram.user(seat.player.telegram_id))
            dn.write(group.world, writers[-1], *(("kill", victims[0]) if victims else ()))
    return writers


def assert_ended(group):
    match = group.match
    assert match.status == "ended"
    assert match.results.count() == match.seats.exclude(player=None).count() > 0
    (record,) = records_of(Match.objects.filter(pk=match.pk))
    played = records.replay(record)
    assert played.rules.outcome(played.state).ending == match.ending


def written(group, seat):
    note = group.table.view(seat).me.pages[-1].note
    return note and (note.action, note.target)


@only_the_first
def test_death_note_from_notes_at_each_of_their_menus(release, world):
    group = release.group("running deathnote")
    kira, detective, near, *_others, burned = group.people
    assert written(group, 1) == ("trace", 0)

    group.tap(kira, "name_menu", "kill:6")
    assert written(group, 0) == ("kill", 6)
    group.tap(near, "action_menu", "block")
    world.advance(1)
    world.tap(near, dn.note_of(near), data=f"g:{group.code}:2:block:3")
    assert written(group, 2) == ("block", 3)
    group.tap(near, "action_menu", "blank")
    assert written(group, 2) == ("blank", None)
    group.tap(detective, "written_note", "ready:CODE:2:1")
    assert group.table.seats[1].ready_phase == 2
    # The edit that opens this note's names was still queued.
    world.tap(burned, dn.note_of(burned), data=f"g:{group.code}:2:back")
    play_to_the_end(group)


@after_the_first
def test_death_note_from_keypads(release):
    group = release.group("running deathnote")
    kira, detective, near, *_others = group.people
    assert written(group, 1) == ("trace", 0)

    group.tap(kira, "kiras_keypad", "name:6:0")
    assert written(group, 0) == ("kill", 6)
    group.tap(near, "nears_keypad", "blank")
    assert written(group, 2) == ("blank", None)
    group.tap(detective, "written_note", "ready:CODE:2:1")
    assert group.table.seats[1].ready_phase == 2
    play_to_the_end(group)


def test_a_forgery_a_guess_and_an_answer(release):
    group = release.group("running deathnote")
    kira, _detective, _near, mello, misa, dead, _burned = group.people
    state = group.match.state

    group.tap(misa, "forged_note", "blank")
    assert group.now("forged_note").html != group.sent["forged_note"].html
    group.tap(mello, "forge_menu", ":l")
    assert group.now("forge_menu") is None and mello.last.buttons
    assert group.match.state == state

    group.tap(dead, "guess", ":3")
    guesses = Guess.objects.filter(seat__match=group.match)
    assert list(guesses.values_list("seat__number", "target")) == [(5, 3)]
    group.tap(kira, "question", ":near")
    assert [(claim.speaker, claim.value) for claim in claims_of(group.match)] == [(0, "near")]


@pytest.mark.thorough
def test_phantom_from_a_hand_the_board_and_the_table_menu(release):
    group = release.group("running phantom")
    host, deadline, moves = group.people[0], group.match.deadline, group.match.move_count
    group.tap(host, "table_menu", "extend:CODE:2:0")
    assert group.match.deadline > deadline

    assert group.tap(group.people[1], "board", ":hand").text
    colour = phantom.CARDS[phantom.view(group.world, code=group.code).hands[0].cards[0]].colour
    group.tap(host, "hand", f"play:0:{colour or 'blue'}")
    assert group.match.move_count > moves
    play_to_the_end(group)


def test_a_human_shinigami_deals_from_the_console(release, world):
    group = release.group("shinigami")
    shinigami = group.people[4]
    group.tap(shinigami, "console", "deal:CODE:0:3")
    write_notes(group)
    assert written(group, 3) == ("kill", 0)
    world.advance(1)
    world.tap(shinigami, shinigami.last, data=f"gather:{group.code}:1")
    assert group.match.moderated
    assert_ended(group)


def test_the_kick_menu_and_an_open_vote(release, world):
    group = release.group("running deathnote")
    target = group.table.seats[3].player
    group.tap(group.people[0], "kick_menu", f"kick:CODE:{target.pk}")
    if not group.match.votes.exists():  # It asks first.
        (yes,) = [b for b in group.now("kick_menu").buttons if b.style == "danger"]
        world.advance(1)
        world.tap(group.people[0], group.now("kick_menu"), yes)
    assert [vote.target for vote in group.match.votes.all()] == [target]

    group = release.group("slow phantom")
    group.tap(group.people[1], "vote", ":0")
    assert [vote.status for vote in group.match.votes.all()] == ["failed"]


@pytest.mark.thorough
@both_games
def test_a_paused_match_is_resumed(release, game):
    group = release.group(f"paused {game}")
    assert group.match.status == "paused"
    group.tap(group.people[0], "pause", "resume:CODE")
    assert group.match.status == "running"
    play_to_the_end(group)


@pytest.mark.thorough
@both_games
def test_a_match_whose_first_messages_were_still_queued(release, game):
    play_to_the_end(release.group(f"queued {game}"))


@pytest.mark.thorough
@both_games
def test_a_slow_match(release, world, game):
    group = release.group(f"slow {game}")
    if game == "deathnote":
        world.say(group.people[1], "I knew it", reply_to=group.sent["diary_question"])
        assert DiaryLine.objects.get(seat__number=1).text == "I knew it"
    play_to_the_end(group)


@pytest.mark.thorough
@both_games
def test_a_scheduled_match_begins_on_time_with_those_who_confirm(release, world, game):
    group = release.group(f"scheduled {game}")
    starts_at = group.match.starts_at
    for seat, person in enumerate(group.people):
        group.tap(person, f"confirm_{seat}", "confirm:CODE")
    assert not AwaitedConfirmation.objects.filter(seat__match=group.match).exists()
    sc.wait_until(world, starts_at)
    assert timedelta() <= group.match.began_at - starts_at < timedelta(seconds=1)
    assert len(group.table.people) == len(group.people)
    play_to_the_end(group)


@pytest.mark.thorough
@both_games
def test_a_weekly_match_is_played_and_comes_again(release, world, game):
    group = release.group(f"weekly {game}")
    match = group.match
    group.tap(group.people[-1], "sheet", "join:CODE")
    sc.confirm(world, group.people, match)
    sc.wait_until(world, match.starts_at)
    assert len(group.table.people) == len(group.people)
    play_to_the_end(group)
    assert match.room.matches.get(status="lobby").starts_at == match.starts_at + timedelta(weeks=1)
    # Meanwhile the matches that nobody came back to have ended too.
    assert not Match.objects.filter(slow=False, status__in=("running", "paused")).exists()


def test_an_open_lobby(release):
    group = release.group("lobby")
    group.tap(group.people[1], "lobby", "join:CODE")
    group.tap(group.people[0], "lobby", "begin:CODE")
    assert (group.match.status, len(group.table.people)) == ("running", 2)


def test_settings_a_rematch_and_its_me(release, world):
    group = release.group("finished")
    admin, room = group.people[0], Room.objects.filter(chat_id=group.chat.id)
    group.tap(admin, "settings", "set:public_replays:0")
    assert not room.get().public_replays

    for message, game in (("deathnote_result", "deathnote"), ("its_me", "phantom")):
        group.tap(admin, message)
        lobby = room.get().matches.get(status="lobby")
        assert (lobby.game, lobby.host.telegram_id) == (game, admin.id)
        world.tap(admin, group.chat.last, data=f"leave:{lobby.code}")


@pytest.mark.thorough
def test_no_kind_of_button_has_become_unknown(release, world):
    """A kind is a button's words, without its match and numbers."""
    groups = [release.group(name) for name in release.index["groups"]]
    first_member = {group.chat.id: group.people[0].id for group in groups if group.chat}
    codes = set(Match.objects.values_list("code", flat=True))
    kinds = {}
    for message in release.sent.values():
        for button in filter(lambda button: button.callback_data, message.buttons):
            parts = button.callback_data.split(":")
            kind = tuple("" if part in codes or part.isdecimal() else part for part in parts)
            kinds[kind] = message, button
    assert len(kinds) > 50

    for message, button in kinds.values():
        user = world.telegram.user(first_member.get(message.chat_id, message.chat_id))
        world.advance(1)
        unknown = user.tap(message, data="unheard_of")
        tap = world.tap(user, message, button)
        assert unknown.text and tap.answered
        assert tap.text != unknown.text, button.callback_data
