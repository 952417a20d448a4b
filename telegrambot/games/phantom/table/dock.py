"""A player's own part of the page: their cards, and the buttons for their move.

Every card gets the same three clue buttons, so a bluff takes the same taps as the truth.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.safestring import SafeString

from gamecore.actions.turns import chosen_moves
from gamecore.rules.base import Move
from gamecore.rules.phantom import Colour, Hand, Stage, View
from gamecore.rules.phantom.cards import tokens_for
from telegrambot.art.lettering import CLUE_NAMES
from telegrambot.games.base import game_tap
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.games.phantom import coaching, first_case_lines, layout, turns, words
from telegrambot.games.phantom.table import public
from telegrambot.text import N_, Markup, _, plain_text
from telegrambot.ui import Button
from telegrambot.ui.html import render_or_reuse

_STATUS = {
    Stage.DISCARD: N_("Your move: discard a card."),
    Stage.PLAY: N_("Your move: a card, then its clue."),
    Stage.GUESS: N_("Your move: point at the culprit."),
}


def context(scene: TableScene, view: View) -> dict[str, Any]:
    my_move = scene.running and view.seat in view.waiting
    mine: dict[str, Any] = {
        "me": scene.seat.number + 1,
        "my_move": my_move,
        "advice": _advice(scene, view) if my_move else None,
        "dock": _dock(scene, view, my_move=my_move),
    }
    return mine | ({"status": plain_text(_STATUS[view.stage])} if my_move else {})


def _advice(scene: TableScene, view: View) -> Markup | None:
    if scene.match.guided:
        return first_case_lines.on_hand(view)
    return Markup("💡 ") + coaching.thought(view) if scene.room.private else None


def _dock(scene: TableScene, view: View, *, my_move: bool) -> SafeString:
    match, crime = scene.match, public.crime_of(view)
    chosen = chosen_moves.chosen_by(scene.seat, view.phase) if match.slow else {}
    due = turns.cards_due(view)
    # For each investigator who may lay a card now, the tap that does it, less position and colour.
    verbs: dict[int, tuple[object, ...]] = {}
    if match.slow:
        verbs = {who: ("ahead", phase) for phase, who in due.items() if phase > view.phase}
    if my_move and view.to_play is not None:
        verbs[view.to_play] = ("play",)
    discarding = my_move and view.stage is Stage.DISCARD
    pointing = my_move and view.stage is Stage.GUESS
    hands = [
        {
            "investigator": words.INVESTIGATORS[hand.investigator] if view.seats == 2 else "",
            "held": list(_held(scene, hand, verbs.get(hand.investigator), chosen, discarding)),
            "spent": list(_spent(view, hand)),
        }
        for hand in view.hands
    ]
    first = next(iter(due.values()), view.hands[0].investigator)
    return render_or_reuse(
        "phantom/table/dock.html",
        # The choice starts afresh with each crime, after a discard, and for the other hand.
        group=f"card{crime.number}-{first}-{len(view.hands[0].cards)}",
        first=f"{first}-0",
        crime=crime.number,
        turn=view.phase if my_move else None,
        hands=hands,
        pointing=pointing,
        guesses=_guesses(scene, view) if pointing else [],
        revoke=game_tap(_("↩️ Take my choice back"), match, "revoke") if chosen else None,
    )


def _held(
    scene: TableScene,
    hand: Hand,
    verb: tuple[object, ...] | None,
    chosen: Mapping[int, Move],
    discarding: bool,
) -> Iterator[dict[str, Any]]:
    ahead = next(
        (move for move in chosen.values() if move["investigator"] == hand.investigator), {}
    )
    for position, number in enumerate(hand.cards):
        letter = words.POSITIONS[position]
        held = _card(number) | {"key": f"{hand.investigator}-{position}", "letter": letter}
        if discarding:
            label = _("Discard {letter}", letter=letter)
            held["discard"] = game_tap(label, scene.match, "discard", position, style="primary")
        elif verb:
            held["ahead"] = verb[0] == "ahead"
            held["clues"] = [
                (
                    game_tap(plain_text(CLUE_NAMES[colour]), scene.match, *verb, position, colour),
                    colour,
                    colour in tokens_for(number),
                )
                for colour in Colour
            ]
        # Of two Phantoms, the first is the one that is played.
        if ahead.get("card") == number and hand.cards.index(number) == position:
            held["chosen"] = {
                "token": ahead["token"],
                "clue": plain_text(CLUE_NAMES[ahead["token"]]),
            }
        yield held


def _spent(view: View, hand: Hand) -> Iterator[dict[str, Any]]:
    played = public.crime_of(view).suspects[hand.investigator]
    if played.card is not None:
        yield _card(played.card) | {"tag": plain_text("Played")}
    if hand.discard is not None:
        yield _card(hand.discard) | {"tag": plain_text("Discarded"), "discarded": True}


def _card(number: int) -> dict[str, Any]:
    effect = plain_text(words.EFFECTS.get(number, N_("It has no effect.")))
    return {"card": layout.card(number, picture_url), "effect": effect}


def _guesses(scene: TableScene, view: View) -> list[Button]:
    labels = public.labels(scene)
    return [
        game_tap(
            _("🔍 Point at {place}", place=words.place_label(labels, suspect.place)),
            scene.match,
            "guess",
            suspect.place,
            style="primary",
        )
        for suspect in public.crime_of(view).suspects
    ]
