"""An evening for twelve, by buttons alone and with Telegram's rates on."""

import pytest

from gamecore.queries import tournaments
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import cast_for
from gamecore.rules.phantom import CARDS, Stage
from tests.support import deathnote
from tests.support.chats import data_of
from tests.support.fingers import READING_SECONDS
from tests.support.tournament import Cup

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(600)]

NAMES = {
    "en": "Mina Joon Sora Theo Hana Owen Yuna Eli Nari Dan Bora Finn",
    "ko": "민준 서연 도윤 하은 지호 수아 예준 하늘 나리 태오 보라 은우",
}
KIRA = 0


class Night(Cup):
    """Ten are there from the start. The last to come has never opened the bot's chat."""

    def __init__(self, world, language):
        *early, watcher, stranger = NAMES[language].split()
        super().__init__(world, 11, language, opened=False, names=[*early, watcher], bot=False)
        *self.early, self.watcher = self.users
        self.stranger = world.person(stranger, language, started=False)
        self.users.append(self.stranger)
        world.keep_pauses()
        world.enforce_limits()
        self.group.add_bot(by=self.host)
        self.typed_before = self.commands()

    def commands(self):
        """A link's Start button sends /start with an argument, which nobody has typed."""
        texts = [message.text for chat in (self.group, *self.users) for message in chat.messages]
        return [text for text in texts if text.startswith("/") and not text.startswith("/start ")]

    def push(self, user, chat, start):
        tap = self.press(user, chat, start)
        assert not tap.alert, tap.text
        user.follow(tap)
        self.world.advance(READING_SECONDS)

    def wait_to_read(self, chat, words):
        self.world.advance_until(lambda: chat.find(words), 120)

    def begin_death_note(self):
        table = self.world.table()
        self.world.dice.rigged = [cast_for(len(table.seats))]
        self.push(self.host, self.group, f"begin:{table.match.code}")
        return table.match.code

    def kira_kills(self, victim):
        """The others pass."""
        table = self.world.table()
        note = f"g:{table.match.code}:{table.match.phase}:"
        users = {seat: self.user_of(table.seats[seat].player) for seat in table.phase.actors}
        self.world.advance_until(lambda: all(self.showing(u, note)[0] for u in users.values()), 90)
        self.world.advance(READING_SECONDS)
        for seat, user in users.items():
            if seat != KIRA:
                deathnote.write(self.world, user)
        if deathnote.meaning(users[KIRA]) != "kill":
            self.push(users[KIRA], users[KIRA], f"{note}switch")
        self.push(users[KIRA], users[KIRA], f"{note}name:{victim}:")
        for user in users.values():
            deathnote.ready(self.world, user)
        self.world.advance_until(lambda: not self.showing(users[KIRA], note)[0], 90)

    def play_until(self, condition):
        """At every table, whoever is due plays their first card or points at any."""
        for _step in range(200):
            if condition():
                return
            for table in self.tables:
                for seat in table.owing if table.match.status == "running" else ():
                    user = self.user_of(seat.player)
                    move = f"g:{table.match.code}:{table.match.phase}:{first_move(table)}"
                    self.press(user, user, move)
            self.world.advance(2)
        raise AssertionError("The tournament has stalled")


def first_move(table):
    view = table.view(Onlooker.ALL_SEEING)
    if view.stage is not Stage.PLAY:
        return "guess:"
    return f"play:0:{CARDS[view.hands[view.to_play].cards[0]].colour or 'blue'}"


@pytest.mark.parametrize("language", ["ko", "en"])
def test_death_note_a_rematch_and_a_tournament(world, language):
    night = Night(world, language)
    group, host, watcher, stranger = night.group, night.host, night.watcher, night.stranger
    victim, second_victim, leaver = night.early[2], night.early[3], night.early[-1]

    night.push(host, group, "new:deathnote")
    for user in night.early[1:]:
        night.push(user, group, "join:")
    first = night.begin_death_note()
    night.push(watcher, group, f"watch:{first}")
    board, _buttons = night.showing(group, "watch:")
    assert max(map(len, board.keyboard)) <= 3, "A fourth label is cut short on a phone"
    night.kira_kills(2)
    stranger.join(group)
    for latecomer in (watcher, stranger):
        night.push(latecomer, group, f"queue:{first}")
    night.push(victim, victim, f"kira:{first}:2:{KIRA}")
    night.push(watcher, watcher, f"predict:{first}:2:")
    night.kira_kills(3)
    world.advance(10)
    world.say(victim, "👻 boo")
    night.wait_to_read(second_victim, "👻 boo")
    night.kira_kills(KIRA)
    night.wait_to_read(victim, "🏁")
    assert victim.last.buttons[0].url.endswith(f"/{group.last.id}")

    world.advance(READING_SECONDS)
    world.tap(host, group, "🔁")
    night.push(leaver, leaver, f"kept:{world.match().code}:0")
    seated = {night.user_of(seat.player) for seat in world.table().people}
    assert seated == set(night.users) - {leaver}
    second = night.begin_death_note()
    night.kira_kills(4)
    world.restart(down_for=40)
    night.kira_kills(KIRA)
    assert world.match(second).results.count() == 11

    night.push(host, group, f"cupopen:phantom:{second}")
    night.tap(leaver, "join")
    assert night.tournament.entrants.count() == 12
    while night.tournament.options.get("target") != 5:
        world.advance(5)
        night.push(host, group, f"cupset:{night.tournament.pk}:target")
    night.begin()
    assert [len(table.people) for table in night.tables] == [4, 4, 4]
    night.play_until(lambda: all(table.rules.resolved(table.state) for table in night.tables))
    world.restart(down_for=20)
    night.play_until(lambda: night.stage == "final")
    final = night.tables[-1]
    beaten = [user for user in night.users if user not in night.people_at(final)]
    night.push(beaten[0], beaten[0], f"watch:{final.match.code}")
    night.play_until(lambda: not night.tournament.live)
    world.advance(60)

    result = group.last
    assert tournaments.champion(night.tournament).name in result.text
    assert f"cup:{night.tournament.pk}:deathnote" in data_of(result)
    assert all("👑" in user.last.text for user in night.users)
    world.advance_until(lambda: group.last.id != result.id, 3600)
    assert "🌙" in group.last.text and group.last.silent

    assert not [call for call in world.telegram.calls() if call.status == 429]
    assert night.commands() == night.typed_before
    for match in final.match.room.matches.all():
        assert match.status == "ended"
        assert not match.moves.filter(source__in=("computer", "timeout")).exists()
