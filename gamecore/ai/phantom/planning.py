"""Which card the hard player plays, holds back and discards, and which colour it bluffs."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from gamecore.ai.phantom.counting import (
    BACKS,
    EMPTY,
    TRUE_BACK,
    Cards,
    Sight,
    off_table,
    possible_tables,
    prospects,
    sight_of,
    unseen,
)
from gamecore.ai.phantom.payoff import ABSTAINS, worth
from gamecore.ai.phantom.rivals import Rivals, backs_of, likely_guess, seen_by
from gamecore.rules.phantom import Colour, CrimeView, Hand, View
from gamecore.rules.phantom.cards import tokens_for

DEALS = 48
"""How many deals are imagined for one decision. Every plan is tried on the same ones."""


class Plan(NamedTuple):
    card: int
    token: Colour
    held: int | None
    discard: int | None


class Layout(NamedTuple):
    """One crime's cards, and how they look to the group."""

    cards: Cards
    backs: Sight

    def with_card(self, place: int, card: int, back: int) -> "Layout":
        cards, backs = list(self.cards), list(self.backs)
        cards[place], backs[place] = card, back
        return Layout(tuple(cards), tuple(backs))


class Deal(NamedTuple):
    """How the rest of the round might go, with the planner's own place left empty."""

    now: Layout
    then: Layout | None
    bluff: int
    """The back that the planner's Phantom wears if it is held back."""


def best_plan(view: View, hand: Hand, table: CrimeView, rivals: Rivals, generator: Random) -> Plan:
    deals = list(_imagine(view, hand, table, rivals, generator))
    me, place, shown = hand.seat, hand.investigator, tuple(sorted(view.shown))
    secrets = off_table(view)
    yet_to_play = [
        own.investigator for own in view.hands if table.suspects[own.investigator].card is None
    ]

    def crime_worth(layout: Layout, public: Cards, private: Cards) -> float:
        guesses = [
            ABSTAINS
            if seat == me
            else likely_guess(view.phantoms, public, seen_by(seat, view.seats, *layout), care)
            for seat, care in enumerate(rivals.care)
        ]
        outlook = prospects(view.phantoms, private, seen_by(me, view.seats, *layout))
        return worth(layout.cards, guesses, rivals.stakes, me, outlook)

    @cache
    def worth_now(card: int, token: Colour) -> float:
        total = 0.0
        for deal in deals:
            now = deal.now.with_card(place, card, BACKS[token])
            private = _without(secrets, [now.cards[own] for own in yet_to_play])
            total += crime_worth(now, shown, private)
        return total

    @cache
    def worth_then(card: int, held: int | None, discard: int | None) -> float:
        total = 0.0
        for deal in deals:
            if deal.then and held:
                public = tuple(sorted(card if seen == EMPTY else seen for seen in deal.now.cards))
                private = tuple(sorted((*public, discard))) if discard else public
                then = deal.then.with_card(place, held, TRUE_BACK.get(held, deal.bluff))
                total += crime_worth(then, public, private)
        return total

    def plan_worth(plan: Plan) -> float:
        return worth_now(plan.card, plan.token) + worth_then(plan.card, plan.held, plan.discard)

    return max(_plans(hand), key=plan_worth)


def _plans(hand: Hand) -> Iterator[Plan]:
    for card, *rest in dict.fromkeys(permutations(hand.cards)):
        held = rest[0] if rest else None
        discard = rest[1] if len(rest) > 1 else hand.discard
        for token in tokens_for(card):
            yield Plan(card, token, held, discard)


def _without(cards: Cards, removed: Sequence[int]) -> Cards:
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)


def _imagine(
    view: View, hand: Hand, table: CrimeView, rivals: Rivals, generator: Random
) -> Iterator[Deal]:
    secrets, backs = off_table(view), backs_of(table)
    possible = possible_tables(view.phantoms, secrets, sight_of(table), rivals.phantom_weights)
    tables, weights = zip(*possible, strict=True)
    any_back = list(BACKS.values())

    def fill(known: Layout, pool: list[int], own: dict[int, list[int]]) -> Layout:
        for suspect in table.suspects:
            place = suspect.place
            if known.cards[place] == EMPTY and place != hand.investigator:
                card = own.get(place, pool).pop()
                back = TRUE_BACK.get(card) or generator.choice(any_back)
                known = known.with_card(place, card, card if suspect.seat is None else back)
        return known

    bare = Layout((EMPTY,) * len(backs), (EMPTY,) * len(backs))
    for cards in generator.choices(tables, weights, k=DEALS):
        pool = unseen(view.phantoms, (*secrets, *cards))
        generator.shuffle(pool)
        own = {
            each.investigator: generator.sample(each.cards, len(each.cards)) for each in view.hands
        }
        now = fill(Layout(cards, backs), pool, own)
        then = fill(bare, pool, own) if table.nth == 1 else None
        yield Deal(now, then, generator.choice(any_back))
