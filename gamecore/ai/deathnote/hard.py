"""A player that keeps a belief over the characters and acts for its own goal."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from gamecore.ai.base import Claim
from gamecore.ai.deathnote.belief import Belief
from gamecore.ai.deathnote.clues import was_blocked
from gamecore.ai.deathnote.confinements import latest_openers
from gamecore.rules.base import Move
from gamecore.rules.deathnote import Action, Character, Note, Paper, View, move_for

Values = Mapping[Character, float]
"""What it is worth to name each character."""

PATIENT_TURNS = 3
STRIKES_EARLY = 0.2
STRIKES_WHEN_WATCHED = 0.1
FEARS_A_TRAP = 0.5
TELLS = 0.8
"""What a victim is still worth whose death would point at Kira."""
SUSPECTED = 1.3
"""Times the chance that anybody else has of being Kira."""
FRAMES = 0.15
FRAMES_WHEN_SUSPECTED = 0.5
WORTH_AN_ARREST = 0.2
WORTH_A_KILL_TO_X = 0.4

_FIND_KIRA = {Character.KIRA: 1.0}
_SPARE_KIRA = {Character.KIRA: -1.0}


def play(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    player = _Player(view, claims, generator)
    note = _PLANS[player.me.character](player) or player.idle()
    return move_for(player.me.seat, note.action, note.target)


class _Player:
    def __init__(self, view: View, claims: Sequence[Claim], generator: Random) -> None:
        assert view.me is not None
        self.view, self.me, self.generator = view, view.me, generator
        self.claims, self.belief = claims, Belief(view, claims)

    def as_kira(self) -> Note | None:
        if Action.KILL not in self.me.actions or self.generator.random() >= self._nerve():
            return None
        if self._frames():
            return None
        return self._best(Action.KILL, self._kiras_values())

    def _kiras_values(self) -> dict[Character, float]:
        # Killing Mello names Kira to Near, and L's best trace is an exposed Near.
        legacy = self.belief.in_play(Character.NEAR) / self.view.options.proofs_needed
        trap = Character.NEAR in self.view.exposed.values() and (
            self.generator.random() < FEARS_A_TRAP * self.belief.in_play(Character.L)
        )
        return {
            Character.L: 1.0,
            Character.NEAR: -1.0 if trap else 1.2,
            Character.MELLO: 1 - 1.5 * legacy,
            Character.MISA: -0.3,
        }

    def _frames(self) -> bool:
        """If the killing stops while somebody else is confined, they look like Kira."""
        view = self.view
        if view.confined is None or self._is_short_of_time():
            return False
        public = Belief(replace(view, me=None), self.claims)
        suspected = public.chance(self.me.seat, Character.KIRA) > SUSPECTED / len(view.in_play)
        return self.generator.random() < (FRAMES_WHEN_SUSPECTED if suspected else FRAMES)

    def _is_short_of_time(self) -> bool:
        return self.view.options.max_turns - self.view.turn < len(self.view.in_play) // 2

    def _nerve(self) -> float:
        """The chance that Kira writes. While he waits, the second note thins the table and draws
        the arrests. He is never sure to wait, so that nobody can count on it."""
        view = self.view
        if self._is_short_of_time():
            return 1.0
        if view.options.proofs_needed > 1:
            # The first proof costs nothing. After it, Near is likely to block him every turn.
            blocked = any(map(was_blocked, self.me.pages, view.news))
            watched = blocked and self.belief.in_play(Character.NEAR) > 0.5
            return STRIKES_WHEN_WATCHED if watched else 1.0
        has_prey = any(seat in view.in_play for seat in view.exposed)
        return 1.0 if has_prey or view.turn > PATIENT_TURNS else STRIKES_EARLY

    def as_l(self) -> Note | None:
        # Near is Kira's likeliest victim if known, and Kira himself is nobody's useful one.
        likely_victim = {Character.NEAR: 1.0, Character.KIRA: -1.0}
        return self._arrest() or self._best(Action.TRACE, likely_victim)

    def as_near(self) -> Note | None:
        return self._arrest() or self._best(Action.BLOCK, _FIND_KIRA)

    def _arrest(self) -> Note | None:
        """A wrong arrest exposes the investigator, so the odds must be worth it."""
        last_chance = self.view.turn == self.view.options.max_turns
        nothing_to_lose = last_chance or self.me.seat in self.view.exposed
        return self._best(Action.ARREST, _FIND_KIRA, 0 if nothing_to_lose else WORTH_AN_ARREST)

    def as_mello(self) -> Note | None:
        return self._best(Action.KILL, _FIND_KIRA)

    def as_misa(self) -> Note | None:
        """She takes the kills that would give Kira away: a watched Near, and Mello."""
        values = {Character.NEAR: 1.2, Character.MELLO: 1.1, Character.L: self._worth_of_l()}
        if not self.view.options.confinement:
            return self._best(Action.KILL, values | _SPARE_KIRA, 0)
        # With accusations to read, Burned Mello is a danger too.
        values[Character.BURNED_MELLO] = 0.6
        return self._best(Action.KILL, values | _SPARE_KIRA, 0, but=self._kiras_victim())

    def _kiras_victim(self) -> int | None:
        """He reads the same accusations as she does, so her first choice is often his."""
        if self.view.confined == self.me.kira:
            return None
        his = self._best(Action.KILL, self._kiras_values() | _SPARE_KIRA)
        return his.target if his and len(self.view.in_play) > 3 else None

    def as_mikami(self) -> Note | None:
        # Kira's death would end the match before Mikami's work is done.
        values = {Character.NEAR: 1.0, Character.L: self._worth_of_l()} | _SPARE_KIRA
        return self._best(Action.KILL, values, 0) or self._best(Action.BORROW, _FIND_KIRA)

    def _worth_of_l(self) -> float:
        """Kira will go for an exposed L, so the second note is better spent on someone else."""
        kira_has_a_note = self.me.pages[-1].paper is not Paper.BORROWED
        return 0.1 if kira_has_a_note and Character.L in self.view.exposed.values() else 1.0

    def as_x(self) -> Note | None:
        """Writing invites an arrest, unless it is likely to end the match with X in play."""
        return self._best(Action.KILL, _FIND_KIRA, WORTH_A_KILL_TO_X)

    def idle(self) -> Note:
        values = _SPARE_KIRA if self.me.character is Character.MISA else _FIND_KIRA
        return self._best(Action.SUSPECT, values) or Note(Action.BLANK)

    def _best(
        self, action: Action, values: Values, above: float | None = None, but: int | None = None
    ) -> Note | None:
        """The best target, by lot among equals. None if no target is worth more than `above`."""
        targets = [
            seat for seat in self.me.actions.get(action, ()) if seat not in (self.me.seat, but)
        ]
        if action is Action.BLOCK:
            targets = [seat for seat in targets if seat != self.view.confined]
        if not targets:
            return None
        worth = self.belief.worth(targets, values)
        kira = self.me.seat if self.me.character is Character.KIRA else self.me.kira
        if action is Action.KILL and kira is not None:
            for opener, accused in latest_openers(self.view).items():
                if opener in worth and accused == kira:
                    worth[opener] *= TELLS
        top = max(worth.values())
        if above is not None and top <= above:
            return None
        return Note(action, self.generator.choice([s for s in targets if worth[s] > top - 1e-9]))


_PLANS: dict[Character, Callable[[_Player], Note | None]] = {
    Character.KIRA: _Player.as_kira,
    Character.L: _Player.as_l,
    Character.NEAR: _Player.as_near,
    Character.MELLO: _Player.as_mello,
    Character.BURNED_MELLO: _Player.as_mello,
    Character.MISA: _Player.as_misa,
    Character.MIKAMI: _Player.as_mikami,
    Character.X: _Player.as_x,
}
