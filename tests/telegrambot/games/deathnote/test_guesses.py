"""Whoever is out guesses at Kira, and the reveal says how they did."""

import pytest

from gamecore.models.standings import Guess
from tests.support import deathnote as dn
from tests.support.marks import thorough
from tests.support.secrecy import observe

WORDS = {
    "en": {
        "secret": "Keep your character secret",
        "chosen": "Your guess: Mina",
        "reveal": ["Joon · 2 of 2 right", "Séance", "Theo · 1035 (+35)", "First Apple"],
        "stats": ["Won 0 of 1", "Suspicions: 0 of 1", "Guesses while out: 2 of 2", "Mello · Won 0"],
        "over": "The match is over",
    },
    "ko": {
        "secret": "비밀",
        "chosen": "내 추리: 민준",
        "reveal": ["서연 · 2번 중 2번 적중", "귀신같은 촉", "하은 · 1035 (+35)", "첫 사과"],
        "stats": ["1전 0승", "의심: 1번 중 0번", "탈락 후 추리: 2번 중 2번", "멜로 · 1전 0승"],
        "over": "끝났",
    },
}


@pytest.mark.parametrize("language", ["en", thorough("ko")])
def test_a_guess_a_turn_is_scored_at_the_reveal(world, language):
    words = WORDS[language]
    group, users = world.friends(4, language)
    dn.begin(world, group, users, cast=["kira", "mello", "near", "l"], second=3)
    victim = users[1]
    dn.play_turn(world, users, {0: ("kill", 1), 1: ("suspect", 2)})

    card, graveyard, guess = victim.bot_messages[-3:]
    assert card.photo and words["secret"] in card.text and not card.buttons
    world.tap(victim, guess, guess.buttons[1])
    world.tap(victim, guess, guess.buttons[0])
    assert words["chosen"] in victim.last.text and victim.last.labels[0].startswith("✓")

    dn.play_turn(world, users, second=3)
    assert victim.message(guess) is None and victim.bot_messages[-2] == graveyard
    world.tap(victim, guess, guess.buttons[2])  # Collected, so it stands.
    world.tap(victim, victim.last, victim.last.buttons[0])
    dn.play_turn(world, users, {2: ("arrest", 0)})

    told = world.transcript(group)
    assert [phrase for phrase in words["reveal"] if phrase not in told] == []
    assert words["over"] in victim.last.text
    world.say(victim, "/stats", group)
    assert [phrase for phrase in words["stats"] if phrase not in group.last.text] == []


def one_death(world, cast=None):
    group, users = world.friends(4)
    match = dn.begin(world, group, users, cast=cast, second=3)
    dn.play_turn(world, users, {3: ("kill", 1)}, second=3)
    return group, users, match


@pytest.mark.secrecy
def test_a_guess_tells_nobody_anything(world):
    def scenario(world, cast, guessing):
        group, users, _match = one_death(world, cast)
        if guessing:
            world.tap(users[1], users[1].last, users[1].last.buttons[0])
        world.say(users[1], "/stats", group)
        return group, users[3], users[1]

    right = observe(world, scenario, ["kira", "l", "near", "mello"], True)
    wrong = observe(world, scenario, ["near", "l", "kira", "mello"], True)
    silent = observe(world, scenario, ["kira", "l", "near", "mello"], False)
    assert right == wrong
    assert right[:2] == silent[:2] and right[2] != silent[2]


def test_only_whoever_is_out_guesses_and_only_at_somebody_in_play(world):
    _group, users, match = one_death(world)
    victim, stranger = users[1], world.person("Stranger")
    for user, ending, reason in [
        (users[2], "2:0", "Only those who are out"),
        (stranger, "2:0", "no seat"),
        (victim, "2:1", "still in play"),
        (victim, "2:99", "still in play"),
        (victim, "3:0", "from earlier"),
        (victim, "2:x", "do not know"),
    ]:
        assert reason in world.tap(user, user.last, data=f"kira:{match.code}:{ending}").text
    assert not Guess.objects.exists()

    world.say(victim, "/me")
    world.tap(victim, victim.last, "Sora")
    assert "Your guess: Sora" in victim.last.text
