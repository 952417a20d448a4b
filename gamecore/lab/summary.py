"""A finished simulation as JSON data and as text."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from gamecore.ai.base import Level
from gamecore.lab.plan import Plan
from gamecore.lab.statistics import CONFIDENCE, Estimate, mean, percentile, share
from gamecore.lab.tally import Tally


def summarise(plan: Plan, tally: Tally) -> dict[str, Any]:
    """Everything that the seed decides. Decision times are apart, as they differ in each run."""
    matches = tally.matches
    seats = [share(tally.seat_wins[seat] / matches, matches) for seat in range(len(plan.levels))]
    characters = _character_shares(tally)
    endings = {
        name: share(count / matches, matches) for name, count in sorted(tally.endings.items())
    }
    length = mean(tally.lengths)
    return {
        "game": plan.game,
        "players": len(plan.levels),
        "matches": matches,
        "seed": plan.seed,
        "seats": [level.value for level in plan.levels],
        "character_levels": {name: level.value for name, level in plan.character_levels.items()},
        "options": plan.options,
        "wins_by_seat": [seat.value for seat in seats],
        "wins_by_character": {name: each.value for name, each in characters.items()},
        "endings": {name: each.value for name, each in endings.items()},
        "length": {
            "mean": length.value,
            "median": percentile(tally.lengths, 50),
            "min": min(tally.lengths),
            "max": max(tally.lengths),
        },
        "intervals": {
            "confidence": CONFIDENCE,
            "wins_by_seat": [_bounds(seat) for seat in seats],
            "wins_by_character": {name: _bounds(each) for name, each in characters.items()},
            "endings": {name: _bounds(each) for name, each in endings.items()},
            "length": _bounds(length),
        },
    }


def _bounds(estimate: Estimate) -> list[float]:
    return [estimate.low, estimate.high]


def _character_shares(tally: Tally) -> dict[str, Estimate]:
    """Seats that share a character also share a fate in part, so a match is one trial."""
    wins: dict[str, Fraction] = {}
    matches: Counter[str] = Counter()
    for (name, seats, winners), count in tally.character_results.items():
        wins[name] = wins.get(name, Fraction()) + Fraction(winners * count, seats)
        matches[name] += count
    return {name: share(float(wins[name] / matches[name]), matches[name]) for name in sorted(wins)}


def as_text(summary: Mapping[str, Any]) -> str:
    intervals, length = summary["intervals"], summary["length"]
    options = ", ".join(f"{name}={value}" for name, value in summary["options"].items())
    levels = summary["character_levels"]
    wins, endings = summary["wins_by_character"], summary["endings"]
    seats = (f"{seat} {level}" for seat, level in enumerate(summary["seats"]))
    characters = (f"{name} {levels.get(name, '')}" for name in wins)
    low, high = intervals["length"]
    blocks = [
        f"{summary['game']}, {summary['players']} players, {summary['matches']:,} matches, "
        f"seed {summary['seed']}\nOptions: {options or 'none'}",
        _table("Wins by seat", seats, summary["wins_by_seat"], intervals["wins_by_seat"]),
        _table(
            "Wins by character", characters, wins.values(), intervals["wins_by_character"].values()
        ),
        _table("Endings", endings, endings.values(), intervals["endings"].values()),
        f"Length: mean {length['mean']:.2f} ({low:.2f} to {high:.2f}), "
        f"median {length['median']}, shortest {length['min']}, longest {length['max']}",
    ]
    return "\n\n".join(block for block in blocks if block)


def _table(
    title: str, labels: Iterable[str], shares: Collection[float], bounds: Iterable[Sequence[float]]
) -> str:
    if not shares:
        return ""
    rows = (
        f"  {label:<22}{value:>7.1%}   {low:>6.1%} to {high:>6.1%}"
        for label, value, (low, high) in zip(labels, shares, bounds, strict=True)
    )
    return "\n".join([f"{title:<24}{'share':>7}   {CONFIDENCE:>7.0%} interval", *rows])


def decision_times(tally: Tally) -> list[str]:
    """A line for each level that had to think."""
    lines = []
    for level in Level:
        times = Counter({ms: count for (by, ms), count in tally.decisions.items() if by is level})
        if times:
            lines.append(
                f"Decision time, {level}: median {percentile(times, 50):g} ms, "
                f"p99 {percentile(times, 99):g} ms, longest {max(times):g} ms "
                f"(CPU, {times.total():,} decisions)"
            )
    return lines
