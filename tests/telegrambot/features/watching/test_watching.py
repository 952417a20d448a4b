"""A member follows a match in private with the group's view, and guesses along."""

import pytest
from django.utils import timezone

from gamecore.actions.community import bans, forgetting
from gamecore.actions.hosting import handovers
from gamecore.models import Guess, Player, Watcher
from gamecore.refusal import Refusal
from gamecore.rules.deathnote import cast_for
from gamecore.table import locked_table
from tests.support import deathnote, invited, phantom
from tests.support.chats import offering
from tests.support.graveyard import KIRA, MELLO, MIKAMI, NEAR, L, heard, with_two_out
from tests.support.secrecy import observe


def watcher_of(world, group, name="Wendy", language="en"):
    user = world.person(name, language)
    user.join(group)
    world.say(user, "/watch", group)
    return user


def guess(world, user, riddle, target):
    match = world.match()
    world.advance(1)
    if not any(f":{riddle}:" in (b.callback_data or "") for b in prompt_of(user).buttons):
        world.tap(user, prompt_of(user), data=f"riddle:{match.code}:{riddle}")
        world.advance(1)
    ending = f":{riddle}:{target}"
    button = next(b for b in prompt_of(user).buttons if (b.callback_data or "").endswith(ending))
    return world.tap(user, prompt_of(user), button)


def prompt_of(user):
    (prompt,) = offering(user, "predict") or offering(user, "riddle")
    return prompt


def read_graveyard(world, user):
    world.tap(user, user, "Read the graveyard")
    world.advance(1)
    world.tap(user, user, "take no seat")


def test_a_newcomer_watches_by_buttons_alone_and_is_scored_at_the_reveal(world):
    group, users = world.friends(7)
    deathnote.begin(world, group, users)
    wendy = world.person("Wendy", started=False)
    wendy.join(group)
    wendy.follow(world.tap(wendy, group, "Watch"))
    world.settle()
    assert wendy.find("Turn 1 of")
    assert wendy.last.id == prompt_of(wendy).id
    guess(world, wendy, "culprit", L)
    guess(world, wendy, "victim", NEAR)
    deathnote.play_turn(world, users, {KIRA: ("kill", NEAR)})
    assert "Deaths foretold\n✅ Your last guess was right · 1 of 1" in wendy.last.text
    guess(world, wendy, "culprit", MELLO)
    guess(world, wendy, "culprit", KIRA)
    guess(world, users[NEAR], "victim", MELLO)
    assert not heard(world, group, "Wendy")
    deathnote.play_turn(world, users, {KIRA: ("kill", KIRA)})
    for chat in (group, wendy):
        result = chat.find("Watchers' guesses").text
        assert "guesses at Kira\n👁 Wendy · 1 of 2 right" in result
        assert "foretold\n👁 Wendy · 1 of 1 right\nSora · 0 of 1 right" in result
    assert not offering(wendy, "predict")


def test_a_watcher_guesses_each_culprit_of_the_phantom_in_korean(world):
    group, users = world.friends(3, "ko")
    phantom.begin(world, group, users, target=5)
    wendy = watcher_of(world, group, "구경꾼", "ko")
    for crime in (1, 2):
        guess(world, wendy, "culprit", 0)
        while len(world.table().view(0).crimes) < crime:
            phantom.move(world, users, group)
    right = sum(crime.result.culprit_place == 0 for crime in world.table().view(0).crimes)
    assert f"2번 중 {right}번" in prompt_of(wendy).text
    while world.match().live:
        phantom.move(world, users, group)
    assert group.find(f"👁 구경꾼 · 2번 중 {right}번")


def watched(world, cast):
    group, users = world.friends(7)
    deathnote.begin(world, group, users, cast=cast)
    wendy = watcher_of(world, group)
    guess(world, wendy, "culprit", 0)
    kira = list(cast).index(cast_for(7)[KIRA])
    deathnote.play_turn(world, users, {kira: ("kill", NEAR)}, second=L)
    read_graveyard(world, wendy)
    return [wendy]


@pytest.mark.secrecy
def test_a_watcher_is_sent_the_same_whoever_kira_is(world):
    cast = list(cast_for(7))
    swapped = [cast[MIKAMI], *cast[1:MIKAMI], cast[KIRA], *cast[MIKAMI + 1 :]]
    assert observe(world, watched, cast) == observe(world, watched, swapped)


@pytest.mark.secrecy
def test_somebody_outside_the_group_cannot_watch_even_when_telegram_does_not_answer(world):
    _group, _users = with_two_out(world)
    code, stranger = world.match().code, world.person("Zed")
    for failing in (False, True):
        if failing:
            world.faults.error(method="getChatMember")
        world.say(stranger, f"/watch {code}")
        stranger.start(f"watch_{code}")
        for data in (f"watch:{code}:1", f"haunt:{code}:sure", f"predict:{code}:3:culprit:0"):
            world.advance(6)
            assert world.tap(stranger, stranger.last, data=data).alert
    assert not Watcher.objects.exists()
    assert not heard(world, stranger, "Mina")


@pytest.mark.secrecy
def test_a_watcher_reads_the_graveyard_only_after_asking_and_cannot_write(world):
    group, users = with_two_out(world)
    wendy = watcher_of(world, group)
    world.say(users[NEAR], "I was Near")
    world.tap(wendy, wendy, "Read the graveyard")
    world.advance(1)
    world.tap(wendy, wendy, "Never mind")
    assert not heard(world, wendy, "I was Near")
    world.advance(1)
    read_graveyard(world, wendy)
    assert not offering(wendy, "haunt")
    world.say(wendy, "hello", reply_to=wendy.find("I was Near"))
    assert "not write" in wendy.last.text
    assert not heard(world, users[NEAR], "hello")


@pytest.mark.secrecy
@pytest.mark.parametrize("afterwards", ["stays", "stops", "forgets"])
def test_whoever_has_read_the_graveyard_gets_no_seat(world, afterwards):
    group, users = world.friends(6)
    deathnote.begin(world, group, users, computers=1)
    wendy, other = watcher_of(world, group), watcher_of(world, group, "Otto")
    deathnote.play_turn(world, users, {KIRA: ("kill", NEAR)})
    read_graveyard(world, wendy)
    if afterwards == "stops":
        world.tap(wendy, wendy, "Stop watching")
    elif afterwards == "forgets":
        forgetting.forget(Player.objects.get(telegram_id=wendy.id))
        wendy.start()
    assert world.tap(wendy, group.last, data=f"join:{world.match().code}").alert

    def seat(user):
        with locked_table(pk=world.match().pk) as table:
            handovers.hand_over(table, table.seats[6], Player.objects.get(telegram_id=user.id))

    why = "closed_to_newcomers" if afterwards == "forgets" else "saw_graveyard"
    with pytest.raises(Refusal) as refused:
        seat(wendy)
    assert refused.value.code == why
    if afterwards != "forgets":
        seat(other)
        world.settle()
        assert not offering(other, "predict")


@pytest.mark.parametrize("how", ["stops", "leaves", "banned", "forgotten"])
def test_nothing_more_is_sent_once_a_watcher_is_gone(world, how):
    group, users = with_two_out(world)
    wendy = watcher_of(world, group)
    guess(world, wendy, "culprit", KIRA)
    read_graveyard(world, wendy)
    player = Player.objects.get(telegram_id=wendy.id)
    world.advance(1)
    {
        "stops": lambda: world.tap(wendy, wendy, "Stop watching"),
        "leaves": lambda: wendy.leave(group),
        "banned": lambda: bans.ban(player, "rude"),
        "forgotten": lambda: forgetting.forget(player),
    }[how]()
    world.settle()
    before = len(world.telegram.calls("sendMessage", chat=wendy))
    world.say(users[NEAR], "psst")
    deathnote.play_turn(world, users, {KIRA: ("kill", KIRA)})
    assert len(world.telegram.calls("sendMessage", chat=wendy)) == before
    assert bool(group.find("Wendy 🪦 · 1 of 1")) == (how in ("stops", "leaves"))
    assert Guess.objects.exists() == (how != "forgotten")


def test_a_late_or_made_up_guess_is_refused_and_a_player_cannot_watch(world):
    group, users = with_two_out(world)
    wendy, code = watcher_of(world, group), world.match().code
    for rest in ("2:culprit:0", f"3:culprit:{NEAR}", "3:culprit:99", "3:lunch:0"):
        world.advance(1)
        assert world.tap(wendy, prompt_of(wendy), data=f"predict:{code}:{rest}").alert
    assert world.tap(users[L], users[L].last, data=f"predict:{code}:3:victim:0").alert
    assert "part of this match" in world.tap(users[L], group, "Watch").text
    assert not Guess.objects.exists()


def test_in_private_the_command_finds_the_match_of_a_group_they_are_known_in(world):
    group, users = with_two_out(world)
    wendy = world.person("Wendy")
    wendy.join(group)
    world.say(wendy, "/watch")
    assert "in its group" in wendy.last.text
    world.say(wendy, f"/watch {world.match().code}")
    deathnote.play_turn(world, users, {KIRA: ("kill", KIRA)})
    deathnote.begin(world, group, users)
    world.say(wendy, "/watch")
    assert world.match().code in prompt_of(wendy).text


@pytest.mark.secrecy
def test_at_a_table_with_no_group_a_latecomer_watches_and_the_dead_only_overhear_the_table(world):
    *users, wendy = invited.people(world, 6)
    invited.gather(world, users)
    link, world.dice.rigged = invited.link_of(users[0]), [cast_for(5)]
    invited.press(world, users[0], "begin:")
    world.say(users[NEAR], "good luck")
    deathnote.play_turn(world, users, {KIRA: ("kill", NEAR)})
    invited.come(world, wendy, link)
    world.advance(1)
    read_graveyard(world, wendy)
    world.say(users[NEAR], "I was Near")
    world.tap(users[NEAR], users[NEAR], "Graveyard")
    world.say(users[L], "any last words?")
    world.say(users[NEAR], "it is Mina")
    assert wendy.find("I was Near") and wendy.find("it is Mina")
    assert not any(heard(world, users[L], words) for words in ("I was Near", "it is Mina"))


def test_watchers_and_a_talking_graveyard_do_not_hold_up_a_turn_at_telegrams_rates(world):
    group, users = with_two_out(world)
    watchers = [watcher_of(world, group, f"W{n}") for n in range(4)]
    for watcher in watchers:
        read_graveyard(world, watcher)
    deadline = world.match().deadline
    world.advance((deadline - timezone.now()).total_seconds() - 2)
    world.enforce_limits()
    for n in range(7):
        for seat in (NEAR, MELLO):
            users[seat].say(f"line {n}")
    world.advance(15)
    match = world.match()
    assert match.phase == 4
    assert (match.deadline - deadline).total_seconds() < match.turn_seconds + 2
    assert all(watcher.find("Turn 4 of") and watcher.find("Theo: line 6") for watcher in watchers)
    assert all(call.status != 429 for call in world.telegram.calls())
