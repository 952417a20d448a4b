"""A computer player's rare word on a solved crime. It is pure, like the narrator's commentary."""

from collections.abc import Iterator, Sequence

from gamecore.names import COMPUTER_MARK, Manner, manner_of
from gamecore.queries.earlier_matches import Run
from gamecore.rules.phantom import CrimeView, Reason
from telegrambot.games.phantom import player_lines as on
from telegrambot.games.phantom.narrator import sole_leader
from telegrambot.text import Markup, bold
from telegrambot.ui.narration import Line, Lines, Script, says

CRIMES_APART = 3


def on_last_of(crimes: Sequence[CrimeView], labels: Sequence[str], run: Run) -> Markup | None:
    script, silent_until = Script(run), 0
    said: Line | None = None
    for crime in crimes:
        said = None
        if crime.number >= silent_until:
            said = script.first_fresh(
                (lines[manner_of(labels[seat])], (seat,))
                for lines, seat in _occasions(crime)
                if labels[seat].startswith(COMPUTER_MARK)
            )
        if said:
            silent_until = crime.number + CRIMES_APART
    if said is None:
        return None
    return says(bold(labels[said.seats[0]]), said.text(labels))


def _occasions(crime: CrimeView) -> Iterator[tuple[dict[Manner, Lines], int]]:
    result = crime.result
    assert result is not None
    for award in result.awards:
        if award.reason is Reason.GUESSED_PHANTOM:
            yield on.LURED, award.seat
    right = crime.suspects[result.culprit_place].magnifiers
    if len(right) == 1:
        yield on.ONLY_ONE_RIGHT, right[0]
    before, after = sole_leader(crime.scores_before), sole_leader(result.scores)
    if before is not None and after is not None and before != after:
        yield on.TOOK_THE_LEAD, after
