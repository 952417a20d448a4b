"""Plays Tricks and the Phantom at the live table."""

import re

from gamecore.rules.phantom import Stage
from tests.support import phantom as ph


def moves(page):
    """The game's taps on a page, less those for a clue that the card cannot take."""
    return re.findall(r'data-tap="(g:[^"]*)"(?! data-false)', page.html)


def crime_to_its_last_magnifier(world, pages, colours):
    """Everybody discards their last card, plays their first with its place's colour, and points at
    place 1. `pages` are in seat order."""
    while True:
        view = ph.view(world)
        page = pages[view.waiting[0]]
        if view.stage is Stage.DISCARD:
            ending = ":discard:2"
        elif view.stage is Stage.PLAY:
            ending = f":play:0:{colours[view.to_play]}"
        elif view.waiting[0] != view.table.guess_order[-1]:
            ending = ":guess:1"
        else:
            return
        assert page.press(ending=ending).status_code == 200
        world.advance(1)
