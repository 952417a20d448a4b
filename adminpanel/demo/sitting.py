"""One demo match. Computer players choose the moves, at the pace of people who can be late."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random
from typing import Any

from adminpanel.demo.circles import Circle
from gamecore import chance, games, names
from gamecore.actions.hosting import deadlines, handovers
from gamecore.actions.offline_matches import OfflineTable
from gamecore.actions.turns import endings
from gamecore.actions.turns.play import Source, apply_move
from gamecore.ai.base import Level
from gamecore.models import Match, Player, Seat
from gamecore.rules.base import IllegalMove, Phase
from telegrambot.games.registry import TELEGRAM_GAMES

MISS_CHANCE = 0.015
# The last of each circle is the friend who keeps dozing off.
SLEEPYHEAD_MISS_CHANCE = 0.22
ABORT_CHANCE = 0.07
LATE_TAP_CHANCE = 0.5
# The hard players think many times longer, and a demo should not keep anybody waiting.
LEVEL = Level.EASY


class Sitting:
    def __init__(
        self,
        circle: Circle,
        game: str,
        opened_at: datetime,
        dice: Random,
        people: Sequence[Player] = (),
    ) -> None:
        """Without `people`, some of the circle are drawn."""
        self._dice, self._circle, self._sleepyhead = dice, circle, circle.people[-1]
        match = Match(room=circle.room, game=game, level=LEVEL.value, created_at=opened_at)
        match.began_at = opened_at + timedelta(seconds=dice.uniform(40, 200))
        seats = self._seat_people(match, circle, people)
        match.host, match.seat_count = seats[0].player, len(seats)
        match.turn_seconds = match.rules.turn_seconds
        self.table = OfflineTable(match, seats)
        self.table.state = self._start()

    def play(self, *, with_handover: bool = False) -> None:
        table, dice = self.table, self._dice
        phases_left = dice.randint(1, 3) if dice.random() < ABORT_CHANCE else -1
        while (outcome := table.rules.outcome(table.state)) is None:
            if draw := table.rules.draw(table.state):
                apply_move(table, chance.roll(draw, dice), Source.CHANCE)
            elif phases_left == 0 or not table.people:
                table.now += timedelta(seconds=dice.uniform(20, 60))
                endings.mark_abandoned(table, "voted" if phases_left == 0 else "deserted")
                return
            else:
                # Where secrets last, a seat changes hands only in the first round.
                if with_handover and (
                    table.rules.lasting_secrets or table.rules.resolved(table.state)
                ):
                    with_handover = False
                    self._hand_a_seat_over()
                self._play_phase(table.phase)
                phases_left -= 1
        endings.mark_ended(table, outcome)

    def _seat_people(self, match: Match, circle: Circle, people: Sequence[Player]) -> list[Seat]:
        rules, dice = match.rules, self._dice
        size = rules.best_seats
        if not people:
            largest = min(rules.max_seats, size + 2)
            size = round(dice.triangular(rules.min_seats - 0.49, largest + 0.49, size))
            coming = min(size - (size > 3 and dice.random() < 0.25), len(circle.people))
            people = dice.sample(circle.people, coming)
        seats = [Seat(match=match, player=person, label=person.name) for person in people]
        while len(seats) < size:
            label = names.computer_label(circle.room.language, (seat.label for seat in seats))
            seats.append(Seat(match=match, label=label))
        for number, seat in enumerate(seats):
            seat.number = number
        return seats

    def _start(self) -> Any:
        table, presets = self.table, self.table.rules.presets
        while True:
            preset = self._dice.choice(list(presets))
            table.update(preset=preset, options=dict(presets[preset]))
            with suppress(IllegalMove):  # Not every preset suits every table size.
                return table.rules.start(len(table.seats), table.match.options)

    def _hand_a_seat_over(self) -> None:
        """A latecomer takes a computer player's seat or, if the game allows, a walk-out's."""
        table = self.table
        spare = [person for person in self._circle.people if not table.seat_of(person)]
        computers = [seat for seat in table.seats if seat.player is None]
        seats = computers if table.rules.lasting_secrets else table.people
        if not (spare and seats):
            return
        seat, newcomer = self._dice.choice(seats), self._dice.choice(spare)
        table.update(phase=table.phase.number)
        before: dict[str, Any] = {"computer": seat.label}
        if seat.player:
            before, seat.absence = {"former": seat.player.pk}, Seat.Absence.LEFT
            table.add_to_timeline("taken_over", seat, public=True, why=seat.absence)
        table.now += timedelta(seconds=self._dice.uniform(5, 20))
        holder = handovers.reseat(table, seat, newcomer, newcomer.name)
        holder.handover = table.add_to_timeline(
            handovers.REPLACED, seat, public=True, player=newcomer.pk, **before
        )
        table.former_holders.append(holder)

    def _play_phase(self, phase: Phase) -> None:
        table = self.table
        table.update(phase=phase.number)
        opened, length = table.now, table.match.turn_seconds
        prompt = next(iter(TELEGRAM_GAMES[table.match.game].words.messages), "")
        for seat in table.owing:
            self._add_later("delivered", seat, self._dice.uniform(0.1, 0.9), screen=prompt)
        late = [seat for seat in table.owing if self._misses(seat)]
        absent = {seat.number for seat in late}
        # Where all move at once, people talk first. A move in turn comes sooner.
        longest = length * (0.9 if phase.closing_move else 0.3)
        delays = {
            number: self._dice.uniform(3, longest if table.seats[number].by_person else 5)
            for number in phase.waiting
            if number not in absent
        }
        for number in sorted(delays, key=delays.__getitem__):
            table.now = opened + timedelta(seconds=delays[number])
            seat = table.seats[number]
            seat.missed_in_a_row = 0
            self._move(seat, Source.PERSON if seat.by_person else Source.COMPUTER)
        if late:
            table.now = opened + timedelta(seconds=length)
        for seat in late:
            self._miss(seat)
            if not phase.closing_move:
                self._move(seat, Source.TIMEOUT if seat.by_person else Source.COMPUTER)
        if phase.closing_move:
            apply_move(table, phase.closing_move, Source.HOST)

    def _misses(self, seat: Seat) -> bool:
        sleepy = seat.player == self._sleepyhead
        share = 1 if self.table.phase.closing_move else 0.25
        return self._dice.random() < share * (SLEEPYHEAD_MISS_CHANCE if sleepy else MISS_CHANCE)

    def _miss(self, seat: Seat) -> None:
        if deadlines.count_miss(self.table, seat):
            seat.absence = Seat.Absence.MISSED
            self.table.add_to_timeline("taken_over", seat, public=True, why=seat.absence)
        elif self._dice.random() < LATE_TAP_CHANCE:
            late = round(self._dice.uniform(1, 3), 1)
            self._add_later("refused", seat, late, code="stale", late=late)

    def _move(self, seat: Seat, source: Source) -> None:
        table = self.table
        view, legal = table.view(seat.index), table.legal_moves(seat)
        move = games.choose_move(table.match.game, LEVEL, view, legal, self._dice)
        apply_move(table, move, source, seat)

    def _add_later(self, kind: str, seat: Seat, seconds: float, **data: Any) -> None:
        self.table.add_to_timeline(kind, seat, **data).created_at += timedelta(seconds=seconds)
