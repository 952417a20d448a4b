"""One match, played by computer players and stored as the bot would have stored it."""

import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random
from typing import Any

from adminpanel.demo.circles import Circle
from gamecore import chance, games, names
from gamecore.actions.hosting.deadlines import MISSES_BEFORE_TAKEOVER
from gamecore.ai.base import Level
from gamecore.games import rules_for
from gamecore.models import Match, MatchEvent, MatchMove, Seat, TimelineEntry
from gamecore.models.matches import new_code
from gamecore.rules.base import IllegalMove, Move, Phase

Source = MatchMove.Source

MISS_CHANCE = 0.015
# The last of each circle is the friend who keeps dozing off.
SLEEPYHEAD_MISS_CHANCE = 0.22
ABORT_CHANCE = 0.07
LATE_TAP_CHANCE = 0.5
# The hard players think many times longer, and a demo should not keep anybody waiting.
LEVEL = Level.EASY


class Sitting:
    def __init__(self, circle: Circle, game: str, opened_at: datetime, dice: Random) -> None:
        self._dice, self._rules = dice, rules_for(game)
        self._sleepyhead = circle.people[-1]
        self._now = opened_at + timedelta(seconds=dice.uniform(40, 200))
        self.match = Match(
            room=circle.room,
            game=game,
            level=LEVEL.value,
            turn_seconds=self._rules.turn_seconds,
            created_at=opened_at,
            began_at=self._now,
        )
        self.seats = self._seat(circle)
        self.match.host, self.match.seat_count = self.seats[0].player, len(self.seats)
        self._state = self._start()
        self._moves: list[MatchMove] = []
        self._events: list[MatchEvent] = []
        self._timeline: list[TimelineEntry] = []

    def play(self) -> None:
        rules, match = self._rules, self.match
        phases_left = self._dice.randint(1, 3) if self._dice.random() < ABORT_CHANCE else -1
        while (outcome := rules.outcome(self._state)) is None:
            if draw := rules.draw(self._state):
                self._apply(chance.roll(draw, self._dice), Source.CHANCE)
            elif phases_left == 0 or not any(seat.by_person for seat in self.seats):
                self._abandon("voted" if phases_left == 0 else "deserted")
                return
            else:
                self._play_phase(rules.phase(self._state))
                phases_left -= 1
        for seat in self.seats:
            seat.won = seat.number in outcome.winners and not seat.walked_out
            seat.character = outcome.characters[seat.index] if outcome.characters else ""
            seat.score = outcome.scores[seat.index] if outcome.scores else None
        match.status, match.ending, match.length = (
            Match.Status.ENDED,
            outcome.ending,
            outcome.length,
        )
        match.replay_key = secrets.token_urlsafe(18)

    def store(self) -> Match:
        match = self.match
        match.state, match.move_count = self._rules.dump(self._state), len(self._moves)
        match.ended_at = self._now
        while Match.objects.filter(code=match.code).exists():
            match.code = new_code()
        match.save()
        Seat.objects.bulk_create(self.seats)
        MatchMove.objects.bulk_create(self._moves)
        MatchEvent.objects.bulk_create(self._events)
        TimelineEntry.objects.bulk_create(sorted(self._timeline, key=lambda row: row.created_at))
        return match

    def _seat(self, circle: Circle) -> list[Seat]:
        rules, dice = self._rules, self._dice
        largest = min(rules.max_seats, rules.best_seats + 2)
        size = round(dice.triangular(rules.min_seats - 0.49, largest + 0.49, rules.best_seats))
        coming = min(size - (size > 3 and dice.random() < 0.25), len(circle.people))
        people = dice.sample(circle.people, coming)
        seats = [Seat(match=self.match, player=person, label=person.name) for person in people]
        while len(seats) < size:
            label = names.computer_label(circle.room.language, (seat.label for seat in seats))
            seats.append(Seat(match=self.match, label=label))
        for number, seat in enumerate(seats):
            seat.number = number
        return seats

    def _start(self) -> Any:
        presets = self._rules.presets
        while True:
            preset = self._dice.choice(list(presets))
            self.match.preset, self.match.options = preset, dict(presets[preset])
            with suppress(IllegalMove):  # Not every preset suits every table size.
                return self._rules.start(len(self.seats), self.match.options)

    def _play_phase(self, phase: Phase) -> None:
        self.match.phase = phase.number
        opened, length = self._now, self.match.turn_seconds
        waiting = [self.seats[number] for number in phase.waiting]
        prompt = f"{self.match.game}.{'note' if phase.closing_move else 'hand'}"
        for seat in waiting:
            if seat.by_person:
                self._note("delivered", seat, after=self._dice.uniform(0.1, 0.9), screen=prompt)
        late = [seat for seat in waiting if seat.by_person and self._misses(seat)]
        absent = {seat.number for seat in late}
        # Notes are written after some talk; a card is played sooner.
        longest = length * (0.9 if phase.closing_move else 0.3)
        delays = {
            seat.index: self._dice.uniform(3, longest if seat.by_person else 5)
            for seat in waiting
            if seat.number not in absent
        }
        for number in sorted(delays, key=delays.__getitem__):
            self._now = opened + timedelta(seconds=delays[number])
            seat = self.seats[number]
            seat.missed_in_a_row = 0
            self._move(seat, Source.PERSON if seat.by_person else Source.COMPUTER)
        if late:
            self._now = opened + timedelta(seconds=length)
        for seat in late:
            self._miss(seat)
            if not phase.closing_move:
                self._move(seat, Source.TIMEOUT if seat.by_person else Source.COMPUTER)
        if phase.closing_move:
            self._apply(phase.closing_move, Source.HOST)

    def _misses(self, seat: Seat) -> bool:
        sleepy = seat.player == self._sleepyhead
        share = 1 if self._rules.phase(self._state).closing_move else 0.25
        return self._dice.random() < share * (SLEEPYHEAD_MISS_CHANCE if sleepy else MISS_CHANCE)

    def _miss(self, seat: Seat) -> None:
        seat.missed += 1
        seat.missed_in_a_row += 1
        self._note("missed", seat)
        if seat.missed_in_a_row >= MISSES_BEFORE_TAKEOVER:
            seat.absence = Seat.Absence.MISSED
            self._note("taken_over", seat, public=True, why=seat.absence)
        elif self._dice.random() < LATE_TAP_CHANCE:
            self._note("refused", seat, after=self._dice.uniform(1, 3), code="stale")

    def _move(self, seat: Seat, source: Source) -> None:
        view = self._rules.view(self._state, seat.index)
        legal = self._rules.legal_moves(self._state, seat.index)
        self._apply(
            games.choose_move(self._rules.key, LEVEL, view, legal, self._dice), source, seat
        )

    def _apply(self, move: Move, source: Source, seat: Seat | None = None) -> None:
        match, number = self.match, len(self._moves) + 1
        self._state, events = self._rules.apply(self._state, move)
        self._moves.append(
            MatchMove(
                match=match,
                number=number,
                phase=match.phase,
                seat_number=seat.number if seat else None,
                source=source,
                data=move,
                created_at=self._now,
            )
        )
        self._events += [
            MatchEvent(
                match=match,
                move_number=number,
                kind=event.kind,
                data=event.data,
                audience=event.audience,
            )
            for event in events
        ]

    def _abandon(self, reason: str) -> None:
        self._now += timedelta(seconds=self._dice.uniform(20, 60))
        self._note("abandoned", None, public=True, reason=reason)
        self.match.status, self.match.stop_reason = Match.Status.ABANDONED, reason

    def _note(
        self, kind: str, seat: Seat | None, *, after: float = 0, public: bool = False, **data: Any
    ) -> None:
        self._timeline.append(
            TimelineEntry(
                match=self.match,
                seat=seat,
                phase=self.match.phase,
                kind=kind,
                data=data,
                public=public,
                created_at=self._now + timedelta(seconds=after),
            )
        )
