"""Tables to play Death Note at in tests."""

from random import Random

from gamecore.chance import roll
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import HOUSE_RULES, RULES, accusation
from gamecore.rules.deathnote.cast import STANDARD_CAST

ROLES = ["kira", "l", "near", "mello", "misa", "mikami", "burned_mello", "x"]
KIRA, L, NEAR, MELLO, MISA, MIKAMI, BURNED, X = range(8)


class Table:
    """A scripted match. A note is (seat, action, target)."""

    def __init__(self, roles=ROLES, **options):
        self.state = RULES.start(len(roles), options)
        self.play({"do": "cast", "roles": roles})

    def play(self, move):
        self.state, events = RULES.apply(self.state, move)
        return events

    def deal(self, second, *notes):
        self.play({"do": "deal", "second_note": second})
        for note in notes:
            self.write(*note)
        return self

    def write(self, seat, action, target=None):
        self.play({"do": action, "seat": seat, "target": target})

    def turn(self, second, *notes):
        self.deal(second, *notes)
        return self.collect()

    def collect(self):
        self.play({"do": "collect"})
        return RULES.report(self.state)["turns"][-1]

    def view(self, viewer):
        return RULES.view(self.state, viewer)

    def me(self, seat):
        return self.view(seat).me

    def fate(self, seat):
        return self.view(Onlooker.ALL_SEEING).dossiers[seat].pages[-1].fate

    @property
    def result(self):
        report = RULES.report(self.state)
        return report["ending"], report["winners"]


def random_match(seed):
    """Yields the state before each move with that move, and at last the end with None."""
    generator = Random(seed)
    options = {rule: generator.random() < 0.3 for rule in HOUSE_RULES}
    options["cast"] = generator.sample([*STANDARD_CAST[4:], "x"], generator.randint(0, 4))
    options["max_turns"] = generator.choice([3, 8, 20])
    state = RULES.start(generator.choice([4, 5, 6, 7, 7, 7, 8, 9, 12, 20]), options)
    while not RULES.outcome(state):
        draw = RULES.draw(state)
        for move in [roll(draw, generator)] if draw else _random_turn(state, generator):
            yield state, move
            state, _ = RULES.apply(state, move)
    yield state, None


def _random_turn(state, generator):
    writers = [seat for seat in state.in_play if generator.random() < 0.85]
    notes = [generator.choice(RULES.legal_moves(state, seat)) for seat in writers]
    return [*notes, *_random_accusations(state, generator), {"do": "collect"}]


def _random_accusations(state, generator):
    """Most go to one seat, so that somebody is often confined."""
    if not state.options.confinement:
        return []
    scapegoat = generator.choice(state.in_play)
    return [
        accusation(seat, scapegoat)
        if seat != scapegoat and generator.random() < 0.5
        else generator.choice(RULES.side_moves(state, seat))
        for seat in state.in_play
    ]


def open_turns(seeds):
    """The state just before each collection."""
    for seed in seeds:
        yield from (state for state, move in random_match(seed) if move == {"do": "collect"})


def twins():
    """Two matches in which the seats after Mello hold other characters and wrote other notes."""
    one = Table()
    one.turn(MISA, (KIRA, "kill", X), (L, "trace", MELLO), (NEAR, "block", L), (MISA, "blank"))
    one.deal(MELLO, (MELLO, "kill", KIRA))
    other = Table([*ROLES[:3], "mello", "burned_mello", "mikami", "x", "misa"])
    other.turn(4, (KIRA, "kill", X), (L, "trace", MELLO), (NEAR, "block", L), (5, "borrow", 3))
    other.deal(6, (4, "suspect", NEAR))
    return one, other
