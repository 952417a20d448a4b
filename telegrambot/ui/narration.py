"""How a narrator picks lines, so that a room seldom hears one twice.

Each list of lines is shuffled once for the room and dealt out, like cards, to ten matches in a row.
Nothing is stored, and the same match always gets the same lines.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from gamecore.queries.earlier_matches import Run
from telegrambot.text import Markup, _, bold, italic, without_emoji

MATCHES_A_DEAL = 10

Lines = tuple[str, ...]


@dataclass(frozen=True)
class Line:
    message: str
    """Untranslated. It may name its seats, as `{name}` and `{other}`."""
    seats: tuple[int, ...] = ()

    def text(self, labels: Sequence[str]) -> Markup:
        # A computer player's mark is not something that one says aloud.
        names = (without_emoji(labels[seat]) for seat in self.seats)
        return _(self.message, **dict(zip(("name", "other"), names, strict=False)))


Occasion = tuple[Lines, tuple[int, ...]]
"""Lines that would suit, and the seats that they are about."""


class Script:
    """One match's lines. Ask for them in the order of the match, from its beginning."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._used: Counter[Lines] = Counter()

    def first_fresh(self, occasions: Iterable[Occasion]) -> Line | None:
        """For the first occasion of which this match has not used up its share."""
        for lines, seats in occasions:
            if self._used[lines] < len(self._share(lines)):
                return self.next(lines, *seats)
        return None

    def next(self, lines: Lines, *seats: int) -> Line:
        self._used[lines] += 1
        return self.nth(lines, self._used[lines] - 1, *seats)

    def nth(self, lines: Lines, earlier: int, *seats: int) -> Line:
        """After its own share, a match takes other matches' lines, the least needed first."""
        share, deck = self._share(lines), self._deck(lines)
        spare = sorted(
            (line for line in deck if line not in share),
            key=lambda line: (-(deck.index(line) // MATCHES_A_DEAL), _lot(self._run.code, line)),
        )
        return Line([*share, *spare][earlier % len(lines)], seats)

    def _share(self, lines: Lines) -> list[str]:
        hands = min(MATCHES_A_DEAL, len(lines))
        deal, hand = divmod(self._run.earlier, hands)
        share = self._deck(lines)[hand::hands]
        start = deal % len(share)  # The next time round, a line that was not reached comes first.
        return share[start:] + share[:start]

    def _deck(self, lines: Lines) -> list[str]:
        return sorted(lines, key=lambda line: _lot(self._run.first_code, line))


def spoken(speaker: Markup, line: Line, labels: Sequence[str]) -> Markup:
    return Markup("{}: {}").format(bold(speaker), italic(line.text(labels)))


def _lot(code: str, line: str) -> bytes:
    return blake2b(f"{code}/{line}".encode(), digest_size=8).digest()


def says(speaker: str, words: str) -> Markup:
    """A player's line, in the quotation marks of the reader's language."""
    return _("💬 {speaker}: “{words}”", speaker=speaker, words=words)
