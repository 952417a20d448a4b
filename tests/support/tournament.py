"""Plays a tournament through its buttons, in any language."""

from random import Random

from django.utils import timezone

from gamecore.actions.turns import play
from gamecore.models import Tournament
from gamecore.queries import tournaments
from gamecore.table import locked_table
from tests.support.fingers import READING_SECONDS


class Cup:
    """The first user opens the sign-up, which the next `joining` - 1 join."""

    def __init__(self, world, people, language="en", *, joining=None, opened=True, **group_options):
        self.world = world
        self.group, self.users = world.friends(people, language, **group_options)
        self.host = self.users[0]
        self.luck = Random(people)
        if opened:
            world.say(self.host, "/tournament", self.group)
            for user in self.users[1:joining]:
                self.tap(user, "join")

    @property
    def tournament(self):
        return Tournament.objects.order_by("pk").last()

    @property
    def stage(self):
        return self.tournament.stage

    @property
    def tables(self):
        return tournaments.tables(self.tournament)

    @property
    def board(self):
        return self.showing(self.group, f"cup:{self.tournament.pk}:")[0]

    def showing(self, chat, start):
        """The newest message with a button whose data starts so, and those buttons."""
        for message in reversed(chat.bot_messages):
            if found := [b for b in message.buttons if (b.callback_data or "").startswith(start)]:
                return message, found
        return None, []

    def press(self, user, chat, start):
        self.world.advance_until(lambda: self.showing(chat, start)[0], 90)
        message, buttons = self.showing(chat, start)
        return self.world.tap(user, message, self.luck.choice(buttons))

    def tap(self, user, action, chat=None):
        return self.press(user, chat or self.group, f"cup:{self.tournament.pk}:{action}")

    def confirm(self, user, chat=None):
        self.world.advance(READING_SECONDS)
        message, (yes, _no) = self.showing(chat or self.group, "cupsure:")
        return self.world.tap(user, message, yes)

    def say(self, user, text, **options):
        """Returns the group's last message."""
        self.world.say(user, text, self.group, **options)
        return self.group.last.text

    def begin(self):
        self.world.advance(READING_SECONDS)
        self.tap(self.host, "begin")
        self.world.advance(READING_SECONDS)
        return self

    def user_of(self, player):
        return next(user for user in self.users if user.id == player.telegram_id)

    def people_at(self, table):
        return [self.user_of(seat.player) for seat in table.people]

    def play_until(self, condition, silent=()):
        """Everybody taps some button of their hand when it is their move."""
        for _step in range(3000):
            if condition():
                return
            for table in self.tables:
                for seat in table.owing if table.match.status == "running" else ():
                    user = self.user_of(seat.player)
                    start = f"g:{table.match.code}:{table.match.phase}:"
                    message, buttons = self.showing(user, start)
                    moves = [
                        b for b in buttons if b.callback_data.split(":")[3] in ("play", "guess")
                    ]
                    if moves and user not in silent:
                        self.world.tap(user, message, self.luck.choice(moves))
            self.world.advance(4)
        raise AssertionError("The tournament has stalled")

    def play_a_crime(self, up_to_phase=None):
        """At every live table, through the core, which is much quicker than tapping."""
        for code in [table.match.code for table in self.tables if table.match.live]:
            while True:
                with locked_table(code=code) as table:
                    if table.rules.resolved(table.state) or table.match.phase == up_to_phase:
                        break
                    seat = table.seats[table.phase.waiting[0]]
                    move = self.luck.choice(table.legal_moves(seat))
                    play.advance(table, move, play.Source.PERSON, seat)
        self.world.settle()

    def run_out_of_time(self):
        self.tournament.timers.filter(kind="round_limit").update(due_at=timezone.now())
        self.world.settle()

    def finish_round(self):
        """One crime, the time limit, and the wait for the next stage."""
        stage = self.stage
        self.play_a_crime()
        self.run_out_of_time()
        self.world.advance_until(lambda: self.stage != stage, 60)

    def wait_for(self, stage, limit=120):
        self.world.advance_until(lambda: self.stage == stage, limit)

    def finalists(self):
        return [self.user_of(entrant.player) for entrant in tournaments.finalists(self.tournament)]
