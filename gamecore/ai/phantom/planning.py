"""Which card the hard player plays, holds back and discards, and which colour it bluffs."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice, permutations
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from gamecore.ai.phantom import counting
from gamecore.ai.phantom.counting import BACKS, EMPTY, TRUE_BACK, Cards, Sight
from gamecore.ai.phantom.payoff import ABSTAINS, worth
from gamecore.ai.phantom.rivals import Rivals, backs_of, likely_guess, seen_by
from gamecore.rules.phantom import PHANTOM, Colour, CrimeView, Hand, Stage, View
from gamecore.rules.phantom.cards import deck, tokens_for
from gamecore.rules.phantom.seating import PLACES

HEAT = 16
"""All plans are tried on the same imagined deals. After this many, the hopeless are dropped."""
MOST_TRIALS = 384
"""Plans times deals. It bounds the time that a decision takes."""
DISCARD_TRIALS = 64
"""Fewer, as a discard's trials are slower and the cards that stay are planned for again."""
DOUBT = 2.5
"""How many standard errors a plan may lie behind the best and still be tried further."""
NEGLIGIBLE = 0.01
"""A gain of fewer points than this is not worth further trials."""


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


BARE = Layout((EMPTY,) * PLACES, (EMPTY,) * PLACES)


class Deal(NamedTuple):
    """How the rest of the round might go, with the planner's own place left empty."""

    now: Layout
    then: Layout | None
    bluff: int
    """The back that the planner's Phantom wears if it is held back."""


def best_plan(view: View, hand: Hand, table: CrimeView, rivals: Rivals, generator: Random) -> Plan:
    deals = _imagine(view, hand, table, rivals, generator)
    me, place, shown = hand.seat, hand.investigator, tuple(sorted(view.shown))
    secrets = counting.off_table(view)
    yet_to_play = [
        own.investigator for own in view.hands if table.suspects[own.investigator].card is None
    ]

    @cache
    def crime_worth(nth: int, layout: Layout, public: Cards, private: Cards) -> float:
        guesses = [
            ABSTAINS
            if seat == me
            else likely_guess(view.phantoms, public, seen_by(seat, view.seats, *layout), care)
            for seat, care in enumerate(rivals.care)
        ]
        outlook = counting.prospects(
            view.phantoms, private, seen_by(me, view.seats, *layout), rivals.phantom_weight(nth)
        )
        return worth(layout.cards, guesses, rivals.stakes, me, outlook)

    def plan_worth(plan: Plan, deal: Deal) -> float:
        now = deal.now.with_card(place, plan.card, BACKS[plan.token])
        private = tuple(counting.without(secrets, [now.cards[own] for own in yet_to_play]))
        total = crime_worth(table.nth, now, shown, private)
        if deal.then and plan.held:
            then = deal.then.with_card(place, plan.held, TRUE_BACK.get(plan.held, deal.bluff))
            public = tuple(sorted(now.cards))
            private = tuple(sorted((*public, plan.discard))) if plan.discard else public
            total += crime_worth(table.nth + 1, then, public, private)
        return total

    plans = list(_plans(hand))
    generator.shuffle(plans)
    race: dict[Plan, list[float]] = {plan: [] for plan in plans}
    trials, budget = 0, DISCARD_TRIALS if view.stage is Stage.DISCARD else MOST_TRIALS
    while len(race) > 1 and trials < budget:
        for deal in islice(deals, HEAT):
            for plan, worths in race.items():
                worths.append(plan_worth(plan, deal))
        trials += HEAT * len(race)
        race = _contenders(race)
    return _leader(race)


def _leader(race: dict[Plan, list[float]]) -> Plan:
    return max(race, key=lambda plan: sum(race[plan]))


def _contenders(race: dict[Plan, list[float]]) -> dict[Plan, list[float]]:
    """The leading plan, and those that more deals might yet show to be better."""
    leader = _leader(race)

    def might_win(worths: list[float]) -> bool:
        gaps = [own - best for own, best in zip(worths, race[leader], strict=True)]
        gap = fmean(gaps)
        error = sqrt(sum((each - gap) ** 2 for each in gaps)) / len(gaps)
        return gap + DOUBT * error > NEGLIGIBLE

    return {plan: worths for plan, worths in race.items() if plan == leader or might_win(worths)}


def _plans(hand: Hand) -> Iterator[Plan]:
    for card, *rest in dict.fromkeys(permutations(hand.cards)):
        held = rest[0] if rest else None
        discard = rest[1] if len(rest) > 1 else hand.discard
        for token in tokens_for(card):
            yield Plan(card, token, held, discard)


def _imagine(
    view: View, hand: Hand, table: CrimeView, rivals: Rivals, generator: Random
) -> Iterator[Deal]:
    secrets, backs = counting.off_table(view), backs_of(table)
    phantom_weights = rivals.phantom_weights(view.shown)
    possible = counting.possible_tables(
        view.phantoms, secrets, counting.sight_of(table), phantom_weights
    )
    tables, weights = zip(*possible, strict=True)
    own = {each.investigator: each.cards for each in view.hands}
    others = [suspect for suspect in table.suspects if suspect.place != hand.investigator]
    any_back = list(BACKS.values())

    def cards_to_come(place: int, count: int, pool: list[int]) -> list[int]:
        if place in own:
            return generator.sample(own[place], count)
        cards = [pool.pop() for _ in range(count)]
        if count > 1 and PHANTOM in cards:
            cards.sort(reverse=generator.random() > rivals.eagerness)
        return cards

    running_weights = list(accumulate(weights))
    while True:
        (cards,) = generator.choices(tables, cum_weights=running_weights)
        pool = counting.without(deck(view.phantoms), (*secrets, *cards))
        generator.shuffle(pool)
        layouts = [Layout(cards, backs), BARE] if table.nth == 1 else [Layout(cards, backs)]
        for suspect in others:
            place = suspect.place
            gaps = [index for index, each in enumerate(layouts) if each.cards[place] == EMPTY]
            for index, card in zip(gaps, cards_to_come(place, len(gaps), pool), strict=True):
                back = TRUE_BACK.get(card) or generator.choice(any_back)
                look = card if suspect.seat is None else back
                layouts[index] = layouts[index].with_card(place, card, look)
        yield Deal(layouts[0], layouts[1] if table.nth == 1 else None, generator.choice(any_back))
