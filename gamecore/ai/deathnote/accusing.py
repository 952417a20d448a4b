"""How computer players accuse, under confinement.

Whether a player accuses, or changes its accusation, is drawn first and from public facts alone,
so it is the same for every character. Only the name draws on its secrets.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from gamecore.ai.base import Claim, Level
from gamecore.ai.deathnote.belief import Belief
from gamecore.rules.base import Move
from gamecore.rules.deathnote import Character, Dossier, View, accusation
from gamecore.rules.deathnote.cast import KIRAS_TARGETS

ACCUSES = 0.85
GIVES_UP_A_LOST_CAUSE = 0.6
CROWDS_PULL = 0.6
ANY_SCAPEGOAT = 0.2
MISA_POSES = 0.9
MISA_INSISTS = 3.0
MISA_HITS_BACK = 3.0

_FIND_KIRA = {Character.KIRA: 1.0}
_ENEMIES = dict.fromkeys(KIRAS_TARGETS, 1.0) | {Character.BURNED_MELLO: 0.5}
_KIRAS_SIDE = (Character.KIRA, Character.MISA, Character.MIKAMI)


def accuse(view: View, claims: Sequence[Claim], level: Level, generator: Random) -> Move | None:
    """A new accusation, or None to leave things as they are."""
    assert view.me is not None
    seat = view.me.seat
    standing = view.accusations[-1].get(seat)
    pointless = {seat, standing, view.confined, *view.exposed}
    suspects = [other for other in view.in_play if other not in pointless]
    if not suspects or generator.random() >= _readiness(view, standing):
        return None
    choose = _as_hard if level == Level.HARD else _as_easy
    return accusation(seat, choose(view, view.me, claims, suspects, generator))


def _readiness(view: View, standing: int | None) -> float:
    if standing is None:
        return ACCUSES
    if view.facing_confinement is not None:
        return 0.0
    votes = {s: len(accusers) for s, accusers in view.tally.items() if s != view.confined}
    own = votes.pop(standing, 0)
    return GIVES_UP_A_LOST_CAUSE if own <= max(votes.values(), default=0) else 0.0


def _draw(view: View, hunches: Mapping[int, float], generator: Random) -> int:
    """By lot, favouring a strong hunch and a case that others have joined."""
    crowd = Counter(view.accusations[-1].values())
    weights = [
        (hunch * (1 + CROWDS_PULL * crowd[seat] ** 2)) ** 2 + 1e-12
        for seat, hunch in hunches.items()
    ]
    return generator.choices(list(hunches), weights)[0]


def _as_easy(
    view: View, me: Dossier, claims: Sequence[Claim], suspects: Sequence[int], generator: Random
) -> int:
    """Follows its evidence or the crowd, and spares an ally."""
    hunches = dict.fromkeys(suspects, 1.0)
    for found in me.evidence:
        if found.against in hunches:
            hunches[found.against] = len(suspects)
    if me.kira in hunches:
        hunches[me.kira] = 0 if me.character in _KIRAS_SIDE else 10 * len(suspects)
    return _draw(view, hunches, generator)


def _as_hard(
    view: View, me: Dossier, claims: Sequence[Claim], suspects: Sequence[int], generator: Random
) -> int:
    belief = Belief(view, claims)
    kira = me.seat if me.character is Character.KIRA else me.kira
    if kira is None or me.character not in _KIRAS_SIDE:
        return _draw(view, belief.worth(suspects, _FIND_KIRA), generator)
    # The best scapegoat is an enemy of Kira's whom the group already doubts.
    others = [seat for seat in suspects if seat != kira] or suspects
    doubts = Belief(replace(view, me=None), claims).worth(others, _FIND_KIRA)
    enmity = belief.worth(others, _ENEMIES)
    scapegoats = {seat: doubts[seat] * (ANY_SCAPEGOAT + enmity[seat]) for seat in others}
    if me.character is Character.MISA:
        return _as_misa(view, me.seat, kira, scapegoats, generator)
    # Always following the crowd would be noticed, so he opens a case as often as anybody would.
    accused = view.tally
    joins = _draw(view, doubts, generator) in accused
    return _draw(view, {s: h for s, h in scapegoats.items() if (s in accused) == joins}, generator)


def _as_misa(
    view: View, misa: int, kira: int, scapegoats: Mapping[int, float], generator: Random
) -> int:
    """She poses as an investigator with a case, unless Kira needs her vote on a rival one."""
    tally = view.tally
    threats = tally.get(kira, ())
    last = next((turn[misa] for turn in view.accusations[-2::-1] if misa in turn), None)
    hunches = {
        seat: hunch * MISA_INSISTS ** (seat == last) * MISA_HITS_BACK ** (seat in threats)
        for seat, hunch in scapegoats.items()
    }
    if generator.random() < MISA_POSES and len(threats) < view.accusers_needed - 1:
        hunches = {seat: hunch for seat, hunch in hunches.items() if seat not in tally} or hunches
    return _draw(view, hunches, generator)
