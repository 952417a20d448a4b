"""Confinement's tally in words. All of it is public, so every reader gets the same."""

from collections.abc import Iterator, Sequence

from gamecore.rules.deathnote import Stage, View
from telegrambot.text import Markup, _, bold, listed


def is_open(view: View) -> bool:
    return view.options.confinement and view.stage is Stage.WRITE


def accused_by(view: View, seat: int) -> int | None:
    """Whom this seat accuses in the latest turn."""
    return view.accusations[-1].get(seat) if view.accusations else None


def counted(view: View) -> dict[int, tuple[int, ...]]:
    """The open turn's tally, less the accusations that count for nothing."""
    tally = view.tally if is_open(view) else {}
    return {seat: accusers for seat, accusers in tally.items() if seat != view.confined}


def mark(view: View, seat: int) -> str:
    """What stands before the name of somebody in play."""
    if is_open(view) and seat == view.confined:
        return "⛓"
    return "⚠️" if seat == view.facing_confinement and not _is_last_turn(view) else "▫️"


def against(view: View, seat: int, labels: Sequence[str]) -> Markup:
    """What follows the name: how many of the accusers needed there are, and who they are."""
    if is_open(view) and seat == view.confined:
        return Markup(" · ") + _("confined this turn")
    if not (accusers := counted(view).get(seat)):
        return Markup()
    count = bold(f"{len(accusers)}/{view.accusers_needed}")
    return Markup(" 👈 {} {}").format(count, listed(labels[accuser] for accuser in accusers))


def entries(view: View, labels: Sequence[str]) -> Iterator[Markup]:
    """A line for whoever is confined or accused, where the players are not listed anyway."""
    confined = [view.confined] if is_open(view) and view.confined is not None else []
    for seat in (*confined, *counted(view)):
        yield Markup("{} {}{}").format(mark(view, seat), labels[seat], against(view, seat, labels))


def verdict(view: View, labels: Sequence[str]) -> Markup | None:
    """What the tally comes to. Always one line, so that the buttons below it do not move."""
    if not is_open(view):
        return None
    if _is_last_turn(view):
        return _("⚖️ This is the last turn, so nobody will be confined.")
    if (seat := view.facing_confinement) is not None:
        return _("⚖️ As it stands, {name} is confined next turn.", name=bold(labels[seat]))
    if any(len(accusers) >= view.accusers_needed for accusers in counted(view).values()):
        return _("⚖️ It is a tie, and a tie confines nobody.")
    return _("⚖️ It takes {count} accusers to confine somebody.", count=view.accusers_needed)


def _is_last_turn(view: View) -> bool:
    return view.turn >= view.options.max_turns
