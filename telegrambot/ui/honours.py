"""A finished match's turning point and awards, as every game shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from telegrambot.text import Markup, _, blocks, bold, dotted, lines


class Award(NamedTuple):
    title: Markup
    seat: int
    why: Markup


def honours(turning_point: Markup | None, awards: Sequence[Award], labels: Sequence[str]) -> Markup:
    return blocks(
        lines(bold(_("⚡ The turning point")), turning_point) if turning_point else None,
        *(lines(dotted(bold(award.title), labels[award.seat]), award.why) for award in awards),
    )
