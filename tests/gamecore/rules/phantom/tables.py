"""Sets up Tricks and the Phantom tables for tests, through the rules' own moves."""

from random import Random

from gamecore.lab.match import play_out
from gamecore.rules.base import Onlooker
from gamecore.rules.phantom import CARDS, RULES
from gamecore.rules.phantom.cards import deck


class Table:
    def __init__(self, seats, lead=0, **options):
        self.state = RULES.start(seats, options)
        self.events = []
        self.do("lead", investigator=lead)

    def do(self, name, **move):
        self.state, self.events = RULES.apply(self.state, {"do": name, **move})
        return self

    def view(self, viewer=Onlooker.GROUP):
        return RULES.view(self.state, viewer)

    def deal(self, *hands, centre=None):
        if centre is None:
            centre = list(deck(self.state.phantoms))
            for card in (card for hand in hands for card in hand):
                centre.remove(card)
        return self.do("deal", hands=[list(hand) for hand in hands], centre=list(centre))

    def discard_last(self):
        for hand in self.view(Onlooker.ALL_SEEING).hands:
            self.do("discard", investigator=hand.investigator, card=hand.cards[-1])
        return self

    def play(self, cards=4, bluff="red"):
        """Investigators play their first card in turn, until that many have or all have."""
        for _ in range(cards):
            view = self.view(Onlooker.ALL_SEEING)
            if view.to_play is not None:
                card = view.hands[view.to_play].cards[0]
                token = CARDS[card].colour or bluff
                self.do("play", investigator=view.to_play, card=card, token=str(token))
        return self

    def crime(self, *guesses):
        """A whole crime, with the guesses by seat."""
        for seat in self.play().view().table.guess_order:
            self.do("guess", seat=seat, on=guesses[seat])
        return self.view().crimes[-1].result


def random_states(seats, seed, **options):
    generator = Random(seed)

    def decide(state, seat):
        return generator.choice(RULES.legal_moves(state, seat))

    return [state for _, state in play_out(RULES, RULES.start(seats, options), decide, generator)]
