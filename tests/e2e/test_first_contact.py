"""A Korean group of newcomers, with real clients and real fingers, plays by buttons alone."""

import re
from random import Random

import pytest

from tests.support.chats import offering
from tests.support.fingers import READING_SECONDS, under_the_finger
from tests.support.marks import thorough
from tests.support.world import NAMES


class Newcomers:
    """They know only what their chats show. Telegram tells the language of few of them."""

    def __init__(self, world, count, seed):
        self.world, self.random = world, Random(seed)
        world.enforce_limits()
        languages = [self.random.choice((None, None, "ko")) for _person in range(count)]
        self.users = list(map(world.telegram.add_user, NAMES["ko"], languages))
        self.group = world.telegram.add_group("금요일 모임", self.users, bot=False)
        self.double_taps = 0

    def invite_the_bot(self):
        """Somebody outside the match has found the bot, and tells the first of them its link."""
        finder = self.world.person("하늘", "ko")
        link = next(button.url for button in finder.last.buttons if button.url)
        self.users[0].open(link, self.group)
        self.world.advance(3)

    def tap(self, user, chat, label):
        self.world.advance_until(lambda: chat.find(button=label), 120)
        message = chat.find(button=label)
        return self.press(user, chat, message, message.button(label))

    def press(self, user, chat, message, button):
        taps = [self.world.tap(user, message, button)]
        if self.random.random() < 0.3:
            self.world.advance(self.random.uniform(0.15, 0.5))
            for second in under_the_finger(chat, message, button)[:1]:
                taps.append(self.world.tap(user, *second))
                self.double_taps += 1
        user.follow(taps[-1])
        self.world.advance(READING_SECONDS)
        return taps[0]

    def sit_down(self, game):
        self.invite_the_bot()
        assert len(self.group.bot_messages) == 1
        host, *guests = self.users
        self.tap(host, self.group, game)
        for guest in guests:
            self.tap(guest, self.group, "참가")
        self.tap(host, self.group, "시작")
        assert len(self.world.table().people) == len(self.users)

    def play(self, take_turn):
        for _round in range(400):
            if self.group.find(button="🔁"):
                return
            for user in self.users:
                take_turn(self, user)
            self.world.advance(2)
        raise AssertionError(self.world.transcript(self.group))

    def try_buttons(self, user, message, buttons):
        """In any order, until one is not refused."""
        for button in self.random.sample(buttons, len(buttons)):
            if not self.press(user, user, message, button).alert:
                return


def write_a_note(people, user):
    for note in offering(user, "g"):
        hidden = note.covered("spoiler")[0]
        if "버튼을 누르면 🚔" in hidden and "아직 아무것도" in hidden:
            people.tap(user, user, "🔀")
        elif "아직 아무것도" in hidden:
            names = [b for b in note.buttons if b.text in NAMES["ko"]]
            people.try_buttons(user, note, names)
        elif "✅ 준비 완료" in note.labels:
            people.tap(user, user, "준비 완료")
    for guess in offering(user, "kira"):
        if "✓" not in "".join(guess.labels):
            people.press(user, user, guess, guess.buttons[0])


def play_a_card(people, user):
    for hand in offering(user, "g"):
        if moves := [b for b in hand.buttons if b.callback_data and "📋" not in b.text]:
            people.try_buttons(user, hand, moves)


@pytest.mark.parametrize("seed", [0, thorough(1)])
@pytest.mark.parametrize(
    ("game", "count", "take_turn"),
    [("데스노트", 7, write_a_note), thorough("괴인", 4, play_a_card)],
    ids=["deathnote", "phantom"],
)
def test_newcomers_play_from_the_invitation_to_the_reveal(world, game, count, take_turn, seed):
    people = Newcomers(world, count, seed)
    people.sit_down(game)
    people.play(take_turn)

    match = world.match()
    assert match.status == "ended" and people.double_taps
    assert not match.moves.filter(source__in=("computer", "timeout")).exists()
    assert not match.seats.filter(missed__gt=0).exists()
    assert not [call for call in world.telegram.calls() if call.status == 429]
    for chat in (people.group, *people.users):
        assert set(re.findall("[A-Za-z][a-z]{3,}", world.transcript(chat))) <= {"English"}
