"""A player that keeps a belief over the characters and acts for its own goal."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from gamecore.ai.base import Claim
from gamecore.ai.deathnote.belief import Belief
from gamecore.ai.deathnote.clues import was_blocked
from gamecore.rules.base import Move
from gamecore.rules.deathnote import Action, Character, Note, View, move_for


def play(view: View, legal: Sequence[Move], claims: Sequence[Claim], generator: Random) -> Move:
    player = _Player(view, claims, generator)
    note = _PLANS[player.me.character](player) or player.idle()
    return move_for(player.me.seat, note.action, note.target)


class _Player:
    def __init__(self, view: View, claims: Sequence[Claim], generator: Random) -> None:
        assert view.me is not None
        self.view, self.me, self.generator = view, view.me, generator
        self.belief = Belief(view, claims)

    def kira(self) -> Note | None:
        if not self._can(Action.KILL):
            return None
        near = self.belief.in_play(Character.NEAR)
        watched = any(map(was_blocked, self.me.pages, self.view.news)) and near > 0.5
        if watched and self.generator.random() > 0.15:
            return None
        values = {
            Character.NEAR: 1.2,
            Character.L: 1.0,
            Character.MELLO: 1 - 1.5 * near,
            Character.MISA: -0.3,
        }
        return self._best(Action.KILL, values)

    def lawliet(self) -> Note | None:
        if arrest := self._arrest():
            return arrest
        return self._best(Action.TRACE, {Character.KIRA: -1.0, Character.NEAR: 1.0})

    def near(self) -> Note | None:
        return self._arrest() or self._best(Action.BLOCK, {Character.KIRA: 1.0})

    def mello(self) -> Note | None:
        return self._best(Action.KILL, {Character.KIRA: 1.0})

    def misa(self) -> Note | None:
        values = {Character.NEAR: 1.0, Character.L: 1.0, Character.MELLO: 1.0, Character.KIRA: -9.0}
        return self._best(Action.KILL, values)

    def mikami(self) -> Note | None:
        values = {Character.NEAR: 1.0, Character.L: 1.0, Character.KIRA: -1.0}
        if self._can(Action.KILL) and (
            max(self._worth(Action.KILL, values).values()) > 0 or not self._can(Action.BORROW)
        ):
            return self._best(Action.KILL, values)
        return self._best(Action.BORROW, {Character.KIRA: 1.0})

    def x(self) -> Note | None:
        if (
            self._can(Action.KILL)
            and max(self._worth(Action.KILL, {Character.KIRA: 1.0}).values()) > 0.4
        ):
            return self._best(Action.KILL, {Character.KIRA: 1.0})
        return None

    def idle(self) -> Note:
        return self._best(Action.SUSPECT, {Character.KIRA: 1.0}) or Note(Action.BLANK)

    def _arrest(self) -> Note | None:
        odds = self._worth(Action.ARREST, {Character.KIRA: 1.0})
        if odds and max(odds.values()) > 0.3:
            return self._best(Action.ARREST, {Character.KIRA: 1.0})
        return None

    def _can(self, action: Action) -> bool:
        return action in self.me.actions

    def _worth(self, action: Action, values: Mapping[Character, float]) -> dict[int, float]:
        targets = [seat for seat in self.me.actions.get(action, ()) if seat != self.me.seat]
        return self.belief.worth(targets, values)

    def _best(self, action: Action, values: Mapping[Character, float]) -> Note | None:
        worth = self._worth(action, values)
        if not worth:
            return None
        top = max(worth.values())
        return Note(action, self.generator.choice([s for s in worth if worth[s] > top - 1e-9]))


_PLANS: dict[Character, Callable[[_Player], Note | None]] = {
    Character.KIRA: _Player.kira,
    Character.L: _Player.lawliet,
    Character.NEAR: _Player.near,
    Character.MELLO: _Player.mello,
    Character.BURNED_MELLO: _Player.mello,
    Character.MISA: _Player.misa,
    Character.MIKAMI: _Player.mikami,
    Character.X: _Player.x,
}
