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
        "me": scene.seat.index + 1,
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
    hands: list[dict[str, Any]] = [
        {
            "investigator": words.INVESTIGATORS[hand.investigator] if view.seats == 2 else "",
            "held": list(_held(hand, chosen)),
            "spent": list(_spent(view, hand)),
        }
        for hand in view.hands
    ]
    first = next(iter(turns.cards_due(view).values()), view.hands[0].investigator)
    # The choice starts afresh with each crime, after a discard, and for the other hand.
    group = f"card{crime.number}-{first}-{len(view.hands[0].cards)}"
    pointing = my_move and view.stage is Stage.GUESS
    return render_or_reuse(
        "phantom/table/dock.html",
        group=group,
        first=f"{first}-0",
        crime=crime.number,
        turn=view.phase if my_move else None,
        holding=render_or_reuse("phantom/table/holding.html", group=group, hands=hands),
        whole_hand=render_or_reuse("phantom/table/whole_hand.html", hands=hands),
        cards=[
            held | _moves(scene, view, hand, position, my_move=my_move)
            for hand, drawn in zip(view.hands, hands, strict=True)
            for position, held in enumerate(drawn["held"])
        ],
        pointing=pointing,
        guesses=_guesses(scene, view) if pointing else [],
        revoke=game_tap(_("↩️ Take my choice back"), match, "revoke") if chosen else None,
    )


def _held(hand: Hand, chosen: Mapping[int, Move]) -> Iterator[dict[str, Any]]:
    ahead = {each["investigator"]: each for each in chosen.values()}.get(hand.investigator)
    for position, number in enumerate(hand.cards):
        held = _card(number)
        held |= {"key": f"{hand.investigator}-{position}", "letter": words.POSITIONS[position]}
        # Of two Phantoms, the first is the one that is played.
        if ahead and ahead["card"] == number and hand.cards.index(number) == position:
            token = ahead["token"]
            held["chosen"] = {"token": token, "clue": plain_text(CLUE_NAMES[token])}
        yield held


def _moves(
    scene: TableScene, view: View, hand: Hand, position: int, *, my_move: bool
) -> dict[str, Any]:
    """What its player can do with a card now."""
    match = scene.match
    if my_move and view.stage is Stage.DISCARD:
        label = _("Discard {letter}", letter=words.POSITIONS[position])
        return {"discard": game_tap(label, match, "discard", position, style="primary")}
    due = {who: phase for phase, who in turns.cards_due(view).items()}.get(hand.investigator, 0)
    ahead = match.slow and due > view.phase
    if not ahead and not (my_move and hand.investigator == view.to_play):
        return {}
    verb = ("ahead", due) if ahead else ("play",)
    clues = [
        (
            game_tap(plain_text(CLUE_NAMES[colour]), match, *verb, position, colour),
            colour,
            colour in tokens_for(hand.cards[position]),
        )
        for colour in Colour
    ]
    return {"ahead": ahead, "clues": clues}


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
