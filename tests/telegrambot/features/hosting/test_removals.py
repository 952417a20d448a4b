"""/kick, /abort and /leave: nobody who plays wins or dodges a loss by them."""

from gamecore.actions.hosting import table_controls, votes
from gamecore.actions.hosting.table_controls import Actor
from gamecore.models import Match
from tests.support import deathnote as dn
from tests.support import hosting, phantom
from tests.support.hosting import both_languages, either_way, everywhere, player_of


@everywhere
def test_a_kick_and_an_abort_by_a_player_need_a_majority(world, game, language):
    party = hosting.begin(world, game, language, people=3)
    host, friend, pest = party.players

    party.say(host, "/kick")
    party.tap(host, pest.name)
    party.tap(host, "🚪")
    vote = party.heard("Needed: 2", "필요한 찬성 2")
    assert party.tap(party.admin, "👍").alert
    party.tap(host, "👍")
    assert party.seat(pest).by_person
    party.tap(friend, "👍")
    assert party.seat(pest).absence == "kicked"
    assert not party.group.message(vote.id).buttons
    party.heard("voted out", "투표로 강퇴")
    world.say(pest, "/me")
    assert party.words("removed", "강퇴") in pest.last.text

    party.menu(host, "🛑")
    party.tap(host, "🛑")
    assert party.match.live
    party.tap(friend, "👍")
    assert party.match.status == "abandoned"
    party.heard("voted to call", "투표로 게임을 중단")


@either_way
def test_an_admin_who_looks_on_needs_no_vote(world, game, language):
    party = hosting.begin(world, game, language)
    party.say(party.admin, f"/kick {party.host.name.upper()}")
    assert party.admin.name in party.heard("removed", "강퇴했어요").text
    assert party.match.host == player_of(party.players[1])
    party.say(party.admin, "/abort")
    party.heard("called the match off", "게임을 중단했어요")
    assert party.match.status == "abandoned"


def test_having_had_a_seat_takes_the_shortcut_from_admins_and_operators(world):
    party = hosting.begin(world, people=3)
    loser = party.players[2]
    party.group.promote(loser)
    party.walk_out(loser)
    party.say(loser, "/abort")
    party.heard("For: 0 · Against: 0 · Needed: 2", "")
    party.tap(party.host, "👎")
    party.heard("The vote failed", "")

    vote = party.act(
        table_controls.kick, Actor(player_of(loser), operator_id=1), player_of(party.host)
    )
    assert vote.status == "open"
    assert party.match.live


def test_votes_cannot_be_repeated_until_they_pass_or_won_by_drop_outs(world, monkeypatch):
    monkeypatch.setattr(votes, "LOST_VOTES_A_PERSON", 2)
    party = hosting.begin(world, turn="10m")
    host, rival = party.players
    party.say(host, "/abort")
    assert "Another vote" in party.say(host, f"/kick {rival.name}")
    party.tap(rival, "👎")
    assert "just voted down" in party.say(host, "/abort")

    party.say(host, f"/kick {rival.name}")
    party.walk_out(rival)
    world.advance(votes.QUICK_VOTE_SECONDS)
    assert list(party.match.votes.values_list("status", flat=True)) == ["failed", "failed"]
    world.say(rival, "/me")
    world.finish_phase()
    assert "lost 2 votes" in party.say(host, "/abort")


def test_one_person_cannot_lock_an_absent_rival_out(world):
    party = hosting.begin(world, "phantom")
    rival = party.players[1]
    party.walk_out(rival)
    assert "The vote failed" in party.say(party.host, f"/kick {rival.name}")
    world.say(rival, "/me")
    assert party.seat(rival).by_person


@either_way
def test_practice_is_paused_and_called_off_in_private(world, game, language):
    user = world.person("Ann", language)
    world.say(user, f"/practice {game}")
    world.tap(user, user, "⚙️")
    world.tap(user, user, "⏸")
    assert world.match().status == "paused"
    world.say(user, "/resume")
    assert world.match().status == "running"
    world.say(user, "/abort")
    assert world.match().status == "abandoned"


def test_a_lone_persons_abort_is_on_record_as_a_walk_out(world):
    party = hosting.begin(world, people=1)
    party.say(party.host, "/abort")
    assert party.match.status == "abandoned"
    assert party.seat(party.host).walked_out


def test_a_kick_in_the_last_second_neither_erases_a_note_nor_costs_one(world):
    party = hosting.begin(world, people=4)
    kira, detective = party.players[:2]
    dn.write(world, kira, "kill", 3)
    world.advance(119)
    party.say(party.admin, f"/kick {kira.name}")
    party.say(party.admin, f"/kick {detective.name}")
    world.finish_phase()
    moves = party.match.moves.filter(phase=1).exclude(seat_number=None)
    assert list(moves.values_list("seat_number", "source")) == [(0, "person"), (1, "computer")]


@both_languages
def test_walking_out_is_asked_first_and_loses_even_after_a_kick(world, language):
    party = hosting.begin(world, language=language, people=5)
    misa = party.players[4]
    party.say(misa, "/leave")
    party.heard("counts as a loss", "패배로")
    assert party.tap(party.host, party.words("Yes, leave", "나갈게요")).alert
    party.tap(misa, party.words("No, stay", "계속할게요"))
    assert party.seat(misa).by_person

    party.menu(misa, party.words("Leave", "나가기"))
    party.tap(misa, party.words("Yes, leave", "나갈게요"))
    party.say(party.admin, f"/kick {misa.name}")
    world.say(misa, "/me")
    assert party.seat(misa).absence == "left"

    for victim in (1, 2, 3):
        # The second Death Note stays with a person, so that Misa's stand-in cannot kill.
        dn.play_turn(world, party.players, {0: ("kill", victim)}, second=3 if victim < 3 else None)
        if not party.match.live:
            break
    assert party.match.ending == "kira_wins"
    assert (party.seat(party.host).won, party.seat(misa).won) == (True, False)
    result = party.heard("walked out", "중도 이탈").text
    assert f"🏆 {party.host.name}" in result
    assert f"🏆 {misa.name}" not in result


def test_a_phantom_seat_that_wins_without_its_person_is_no_win(world):
    party = hosting.gather(world)
    party.code = world.lobby(party.group, party.players, "/new phantom").code
    Match.objects.update(options={"target": 1})
    world.dice.rigged = [[0]]
    party.say(party.host, "/begin")
    phantom.play_crime(world, party.players)
    while world.table().phase.kind != "guess":
        phantom.move(world, party.players)
    phantom.move(world, party.players)
    leaver = party.host
    world.say(leaver, "/leave")
    party.tap(leaver, "Yes, leave", leaver)
    phantom.play_out(world, party.players)

    assert party.seat(leaver).number in phantom.view(world).winners
    assert party.seat(leaver).won is False
    assert "🏆" not in party.heard("walked out", "").text


@either_way
def test_in_a_lobby_the_host_needs_no_vote_and_a_kick_lasts(world, game, language):
    party = hosting.gather(world, language, people=3)
    host, heir, pest = party.players
    party.code = world.lobby(party.group, party.players, f"/new {game}").code
    party.menu(host, "🚪")
    party.tap(host, pest.name)
    party.tap(host, "🚪")
    assert party.tap(pest, "🙋").alert
    assert party.seat(pest) is None

    party.say(heir, "/abort")
    assert party.match.live
    party.say(host, "/leave")
    party.say(heir, "/abort")
    assert party.match.status == "abandoned"
    assert not party.group.find(button="🙋")
