"""What past confinements and accusations say about who is who."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gamecore.ai.deathnote.clues import (
    KIRA_WRITES,
    WRITES_IF_ABLE,
    Weights,
    chance_lent,
    chance_of_deaths,
)
from gamecore.rules.deathnote import Action, Character, News, Paper, Source, View

KIRA_WRITES_BESIDE_A_PRISONER = 0.6
# How much an accusation raises the chance that the accused is Kira.
OPENS = 1.5
INSISTS = 1.4
FOLLOWS = 0.9
EXPOSED_ACCUSES = 3.0
ACCUSER_DIES = 1.25
LOUD_SHARE = 0.7
# How well a way of accusing fits the accuser's character.
MISA_ACCUSES_KIRA = 0.15
MISA_OPENS = 2.2
MISA_FOLLOWS = 0.7
MISA_HITS_BACK = 2.0
NEAR_OPENS = 2.2
NEAR_INSISTS = 1.5
L_OPENS = 1.2


class Charge(NamedTuple):
    """An accusation that stood at a collection."""

    turn: int
    accuser: int
    accused: int
    first: bool
    """Nobody else was accusing them yet."""
    again: bool
    """The accuser named them last time too."""
    accuser_died: bool
    """They were killed in the next turn."""


def charges(view: View) -> Iterator[Charge]:
    latest: dict[int, int] = {}
    for news, accusations in zip(view.news, view.accusations, strict=False):
        named, confined = set(), view.confined_in(news.turn)
        victims = view.news[news.turn].killed if news.turn < len(view.news) else ()
        for accuser, accused in accusations.items():
            again = latest.get(accuser) == accused
            yield Charge(
                news.turn, accuser, accused, accused not in named, again, accuser in victims
            )
            named.add(accused)
            # Whoever has their suspect confined must name somebody else for a turn.
            if confined is None or latest.get(accuser) != confined:
                latest[accuser] = accused


def latest_openers(view: View) -> dict[int, int]:
    """Accuser to accused, for those who were the first to name somebody in the last turn."""
    return {c.accuser: c.accused for c in charges(view) if c.first and c.turn == len(view.news)}


def weigh_confinements(weights: Weights, view: View) -> None:
    """If the killing stopped, the prisoner may be Kira. If it went on, probably not."""
    for news in view.news:
        prisoner = view.confined_in(news.turn)
        if prisoner is not None and view.options.first_note_works(news.turn):
            kills, second = _kills_by_others(view, news)
            lent = chance_lent(view, news.turn) * KIRA_WRITES
            free = KIRA_WRITES_BESIDE_A_PRISONER
            as_kira = chance_of_deaths(kills, lent, 1 - lent, second)
            as_other = chance_of_deaths(kills, free, 1 - free, second)
            weights[prisoner][Character.KIRA] *= as_kira / as_other


def _kills_by_others(view: View, news: News) -> tuple[int, float]:
    """How many kills the viewer knows of, and the chance of one from the second Death Note."""
    holders = [WRITES_IF_ABLE.get(each, 0.0) for each in view.cast if each is not Character.KIRA]
    second = view.options.second_note_works(news.turn) * sum(holders) / len(holders)
    page = view.me and view.me.page(news.turn)
    if not page:
        return len(news.killed), second
    own = page.note.target if page.note and page.note.action is Action.KILL else None
    blocked = page.yellow_card or any(found.source is Source.BLOCK for found in page.evidence)
    kills = sum(victim != own for victim in news.killed) + blocked
    return min(kills, 2), second if page.paper is Paper.ORDINARY else 0.0


def weigh_accusations(weights: Weights, view: View) -> None:
    me, exposed = view.me, view.exposed
    kira = me and (me.seat if me.character is Character.KIRA else me.kira)
    heard = [charge for charge in charges(view) if not me or charge.accuser != me.seat]
    loud = _always_opening(heard)
    for charge in heard:
        row = weights[charge.accuser]
        if charge.accused == kira:
            _accused_kira(row, view, charge)
        elif kira is not None and Character.MISA in row:
            # An investigator's case would be against Kira. One against somebody else is a friend's.
            row[Character.MISA] *= MISA_OPENS if charge.first else MISA_FOLLOWS
            if view.accusations[charge.turn - 1].get(charge.accused) == kira:
                row[Character.MISA] *= MISA_HITS_BACK
        if kira is None and (charge.accuser in exposed or charge.accuser not in loud):
            weights[charge.accused][Character.KIRA] *= _points_at_kira(view, charge, exposed)


def _always_opening(heard: Sequence[Charge]) -> set[int]:
    """Those who open a case nearly every turn, which no evidence could explain."""
    made = Counter(charge.accuser for charge in heard)
    opened = Counter(charge.accuser for charge in heard if charge.first)
    return {seat for seat, count in opened.items() if count >= max(2, LOUD_SHARE * made[seat])}


def _may_have_evidence(view: View, charge: Charge) -> bool:
    return charge.turn > 1 and view.options.first_note_works(charge.turn - 1)


def _points_at_kira(view: View, charge: Charge, exposed: Collection[int]) -> float:
    """Whoever opens a case, or keeps at it, may have evidence. Joining a crowd says nothing."""
    weight = 1.0 if charge.first else FOLLOWS
    if _may_have_evidence(view, charge):
        weight *= OPENS**charge.first * INSISTS**charge.again
        weight *= EXPOSED_ACCUSES ** (charge.accuser in exposed)
    if charge.accuser_died:
        weight *= ACCUSER_DIES
    return weight


def _accused_kira(row: dict[Character, float], view: View, charge: Charge) -> None:
    if Character.MISA in row:
        row[Character.MISA] *= MISA_ACCUSES_KIRA
    if _may_have_evidence(view, charge):
        row[Character.NEAR] *= NEAR_OPENS**charge.first * NEAR_INSISTS**charge.again
        row[Character.L] *= L_OPENS**charge.first
