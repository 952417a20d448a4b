"""Chooses what the Phantom says of each crime. It is pure, and reads only solved crimes."""

from collections.abc import Iterator, Sequence

from gamecore.queries.earlier_matches import Run
from gamecore.rules.phantom import CrimeView, Reason, Why
from gamecore.rules.phantom.cards import DETECTIVE
from telegrambot.games.phantom import narrator_lines as on
from telegrambot.text import Markup, _
from telegrambot.ui.narration import Line, Occasion, Script, spoken


def commentary(crimes: Sequence[CrimeView], run: Run) -> list[Line]:
    """One for each of `view.crimes`. Later crimes never change an earlier one."""
    script, told = Script(run), []
    for crime in crimes:
        occasions = list(_occasions(crime))
        lines, seats = occasions[-1]
        told.append(script.first_fresh(occasions) or script.next(lines, *seats))
    return told


def says(line: Line, labels: Sequence[str]) -> Markup:
    return spoken(_("🎩 The Phantom"), line, labels)


def sole_leader(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def _occasions(crime: CrimeView) -> Iterator[Occasion]:
    """The most remarkable first. The last is how the guessing went, which there always is."""
    result = crime.result
    assert result is not None
    lured = tuple(award.seat for award in result.awards if award.reason is Reason.GUESSED_PHANTOM)
    if len(lured) > 1:
        yield on.MANY_LURED, ()
    if result.verdict.culprit == DETECTIVE:
        yield on.DETECTIVE, ()
    if lured:
        yield on.LURED, lured[:1]
    if result.verdict.why is not Why.HIGHEST:
        yield on.BARTENDER if result.verdict.why is Why.BARTENDER else on.COURIER, ()
    before, after = sole_leader(crime.scores_before), sole_leader(result.scores)
    if before is not None and after is not None and before != after:
        yield on.NEW_LEADER, (after,)
    right = crime.suspects[result.culprit_place].magnifiers
    if len(right) == 1:
        yield on.ONE_RIGHT, right
    elif len(right) == len(result.scores):
        yield on.ALL_RIGHT, ()
    else:
        yield on.SOLVED if right else on.NOBODY_RIGHT, ()
