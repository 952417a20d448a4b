"""Where a crime stands among the match's phases. Each card and each magnifier takes one."""

from gamecore.rules.phantom import CrimeView, Stage, View
from gamecore.rules.phantom.seating import has_fourth, seat_of


def cards_down(crime: CrimeView) -> int:
    return sum(suspect.token is not None for suspect in crime.suspects)


def magnifiers_down(crime: CrimeView) -> int:
    return sum(len(suspect.magnifiers) for suspect in crime.suspects)


def phases_of(crime: CrimeView, phase: int, *, discarding: bool = False) -> range:
    """The crime's finished phases, given the one that follows its latest move."""
    discarded = has_fourth(len(crime.guess_order)) and crime.nth == 1 and not discarding
    return range(phase - discarded - cards_down(crime) - magnifiers_down(crime), phase)


def lap(view: View) -> range:
    """The phases since the players began to take turns at the current kind of move.

    All had the same buttons and nobody moves twice in them, so a board whose edit is held back
    still works, and a double tap cannot make a second move.
    """
    assert view.table is not None
    done = magnifiers_down(view.table) if view.stage is Stage.GUESS else cards_down(view.table)
    return range(view.phase - done % view.seats, view.phase + 1)


def cards_due(view: View) -> dict[int, int]:
    """The viewer's investigators who have yet to play in this crime, by the phase of their turn."""
    crime = view.table
    if crime is None or (view.stage is Stage.DISCARD and view.seat in view.waiting):
        return {}
    first = view.phase + (view.stage is Stage.DISCARD)
    return {
        phase: investigator
        for phase, investigator in enumerate(crime.play_order[cards_down(crime) :], first)
        if seat_of(view.seats, investigator) == view.seat
    }
