"""The buttons under a note. Every character has the same, so a neighbour learns nothing from them.

A button's data holds a seat and the switch's position. Only the writer's view says what that means.
"""

from gamecore.rules.deathnote import Action, View
from telegrambot.games.base import game_tap
from telegrambot.games.deathnote import tally
from telegrambot.text import _
from telegrambot.ui import Button, Rows, Scene, in_rows, tap
from telegrambot.ui.board import group_button
from telegrambot.ui.live_table import open_table_button

NAME = "name"
SWITCH = "switch"
BALLOT = "ballot"
# Three names fit across a phone if none is longer than this.
SHORT_NAME = 10
# With more names than this, two in a row would push the note's text off the screen.
TWO_ABREAST_UP_TO = 8


def offers_ready(scene: Scene) -> bool:
    return scene.match.collects_when_ready


def note_buttons(scene: Scene, view: View, *, second: bool) -> Rows:
    """No button moves when another is tapped."""
    match, labels = scene.match, scene.labels

    def name(seat: int) -> Button:
        label = _("{name} (me)", name=labels[seat]) if seat == scene.seat.number else labels[seat]
        return game_tap(label, match, NAME, seat, int(second))

    switch = _("🔀 Other action: on") if second else _("🔀 Other action: off")
    diary = tap(_("💭 Diary line"), "diary", match.code, match.phase)
    return [
        *in_rows([name(seat) for seat in view.in_play], names_abreast(scene)),
        [
            game_tap(switch, match, SWITCH, int(not second), style="primary" if second else None),
            game_tap(_("Pass"), match, Action.BLANK),
        ],
        [_accuse_button(scene, view)],
        [diary, group_button(scene), _ready_button(scene)],
        [None if match.guided else open_table_button(scene)],
    ]


def names_abreast(scene: Scene) -> int:
    in_play = scene.view.in_play
    short = all(len(scene.labels[seat]) <= SHORT_NAME for seat in in_play)
    return 3 if short or len(in_play) > TWO_ABREAST_UP_TO else 2


def _accuse_button(scene: Scene, view: View) -> Button | None:
    if not tally.is_open(view):
        return None
    text = _("👉 Accuse somebody openly")
    if (accused := tally.accused_by(view, scene.seat.index)) is not None:
        text = _("👉 You accuse {name} · change", name=scene.labels[accused])
    return tap(text, BALLOT, scene.match.code, scene.match.phase)


def _ready_button(scene: Scene) -> Button | None:
    match = scene.match
    if not offers_ready(scene):
        return None
    if scene.seat.ready_phase == match.phase:
        return tap(_("I need more time"), "ready", match.code, match.phase, 0)
    return tap(_("✅ Ready"), "ready", match.code, match.phase, 1, style="success")
