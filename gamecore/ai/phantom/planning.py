"""Which card the hard player plays, holds back and discards, and which colour it bluffs."""

from collections.abc import Iterator, Sequence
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
    sight_of,
    unseen,
)
from gamecore.ai.phantom.payoff import worth
from gamecore.ai.phantom.rivals import Rivals, backs_of, likely_guess, seen_by
from gamecore.rules.phantom import Colour, CrimeView, Hand, View
from gamecore.rules.phantom.cards import tokens_for

DEALS = 40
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
    place, shown = hand.investigator, tuple(sorted(view.shown))
    secrets = off_table(view)
    yet_to_play = [
        own.investigator for own in view.hands if table.suspects[own.investigator].card is None
    ]

    def crime_worth(layout: Layout, public: Cards, private: Cards) -> float:
        guesses = [
            likely_guess(
                view.phantoms,
                private if seat == hand.seat else public,
                seen_by(seat, view.seats, *layout),
                1.0 if seat == hand.seat else care,
            )
            for seat, care in enumerate(rivals.care)
        ]
        return worth(layout.cards, guesses, rivals.stakes)

    def plan_worth(plan: Plan) -> float:
        discarded = (plan.discard,) if plan.discard else ()
        total = 0.0
        for deal in deals:
            now = deal.now.with_card(place, plan.card, BACKS[plan.token])
            laid = [now.cards[own] for own in yet_to_play]
            total += crime_worth(now, shown, _without(secrets, laid))
            if deal.then and plan.held:
                then = deal.then.with_card(place, plan.held, TRUE_BACK.get(plan.held, deal.bluff))
                public = tuple(sorted(now.cards))
                total += crime_worth(then, public, tuple(sorted(public + discarded)))
        return total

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
