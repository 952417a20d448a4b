"""Death Note with table talk: who wins, and how much the talk gives away.

Each turn, before the notes, every player in play is asked one question picked by lot, and
one player picked by lot makes a remark.
"""

import argparse
from collections import Counter, defaultdict
from math import log2
from random import Random

from gamecore.ai.base import Claim, Level, Topic
from gamecore.ai.deathnote.talk import answer, remark
from gamecore.games import choose_move
from gamecore.lab.match import play_out
from gamecore.lab.statistics import share
from gamecore.rules.base import Move
from gamecore.rules.deathnote import RULES, Character, State

QUESTIONS = (Topic.CHARACTER, Topic.SUSPECT, Topic.HELD)
Said = Counter[tuple[Character, object]]


def play(start: State, levels: dict[Character, Level], seed: int) -> tuple[State, list[Claim]]:
    generator = Random(seed)
    claims: list[Claim] = []

    def talk(state: State) -> None:
        turn = len(state.turns)
        for seat in generator.sample(state.in_play, len(state.in_play)):
            topic, level = generator.choice(QUESTIONS), levels[state.characters[seat]]
            value = answer(RULES.view(state, seat), topic, claims, level, generator)
            claims.append(Claim(turn, seat, topic, value))
        seat = generator.choice(state.in_play)
        said = remark(RULES.view(state, seat), claims, levels[state.characters[seat]], generator)
        claims.append(Claim(turn, seat, *said))

    def decide(state: State, seat: int) -> Move:
        if not state.turns[-1].notes:
            talk(state)
        view, legal = RULES.view(state, seat), RULES.legal_moves(state, seat)
        return choose_move(
            RULES.key, levels[state.characters[seat]], view, legal, generator, claims
        )

    *_, (_, end) = play_out(RULES, start, decide, Random(f"{seed}/chance"))
    return end, claims


def note_first_turn(end: State, claims: list[Claim], said: dict[str, Said]) -> None:
    for claim in (claim for claim in claims if claim.phase == 1):
        character = end.characters[claim.speaker]
        if claim.topic not in QUESTIONS:
            said["kind of remark"][character, claim.topic] += 1
            continue
        said["declining"][character, claim.value is None] += 1
        if claim.value is not None and claim.topic is not Topic.SUSPECT:
            said[f"answer to {claim.topic}"][character, claim.value] += 1


def describe(said: Said) -> str:
    """The mutual information of word and character, and the word that most suggests Kira."""
    by_character: Counter[Character] = Counter()
    by_word: Counter[object] = Counter()
    for (character, word), count in said.items():
        by_character[character] += count
        by_word[word] += count
    total = said.total()
    bits = sum(
        count / total * log2(count * total / (by_character[character] * by_word[word]))
        for (character, word), count in said.items()
    )
    kira = max(said[Character.KIRA, word] / count for word, count in by_word.items())
    true = sum(count for (character, word), count in said.items() if character == word) / total
    return f"{bits:.3f} bits; Kira at most {kira:.1%}" + (f"; true {true:.1%}" if true else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=RULES.best_seats)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--preset", choices=RULES.presets, default="classic")
    parser.add_argument("--table", type=Level, default=Level.HARD, help="everyone's level")
    parser.add_argument("--hard", type=Character, help="a character who plays hard regardless")
    arguments = parser.parse_args()
    levels = {c: Level.HARD if c is arguments.hard else arguments.table for c in Character}
    start = RULES.start(arguments.players, RULES.presets[arguments.preset])
    wins: dict[str, float] = defaultdict(float)
    said: dict[str, Said] = defaultdict(Counter)
    turns = 0
    for seed in range(arguments.matches):
        end, claims = play(start, levels, seed)
        note_first_turn(end, claims, said)
        turns += len(end.turns)
        for seat in RULES.report(end)["winners"]:
            wins[end.characters[seat]] += 1 / end.characters.count(end.characters[seat])
    for name, won in sorted(wins.items()):
        found = share(won / arguments.matches, arguments.matches)
        print(f"{name:<22}{found.value:.1%} ({found.low:.1%} to {found.high:.1%})")
    print(f"{'turns':<22}{turns / arguments.matches:.1f}")
    for name, counts in sorted(said.items()):
        print(f"{name:<22}{describe(counts)}")


if __name__ == "__main__":
    main()
