"""What the buttons do. They are the same in the group and in private."""

from gamecore.actions.hosting import presence
from gamecore.actions.turns import chosen_moves, play
from gamecore.models import Match
from gamecore.refusal import Refusal
from gamecore.rules.base import Move
from gamecore.rules.phantom import Colour, Stage, View
from gamecore.rules.phantom.cards import tokens_for
from gamecore.table import Table
from telegrambot.games.base import GameTap
from telegrambot.games.phantom import hand, turns, words
from telegrambot.handling import Answer, number
from telegrambot.text import _


def answer(table: Table, tapped: GameTap) -> Answer:
    if list(tapped.arguments) == ["summary"]:
        return Answer(words.summary(), alert=True)
    seat = table.own_seat(tapped.player)
    view: View = table.view(seat.index)
    match tapped.arguments:
        case ["hand"]:
            return Answer(hand.popup(view), alert=True)
        case ["ahead", phase, position, colour]:
            return _choose_ahead(table, tapped, view, number(phase), position, colour)
        case ["revoke"]:
            chosen_moves.revoke(table, tapped.player)
            return Answer(_("Taken back."))
        case ["discard", position]:
            _require_turn(table, tapped, view, Stage.DISCARD)
            card = _card_at(view, seat.index, position)
            move: Move = {"do": "discard", "investigator": seat.index, "card": card}
            done = _("Discarded. Your other two cards are now A and B.")
        case ["play", position, colour]:
            _require_turn(table, tapped, view, Stage.PLAY)
            assert view.to_play is not None
            move = _play(view, view.to_play, position, colour)
            done = _("Your card is on the table.")
        case ["guess", place]:
            _require_turn(table, tapped, view, Stage.GUESS)
            if view.table is None or number(place) >= len(view.table.suspects):
                raise Refusal("unknown_button")
            move = {"do": "guess", "seat": seat.index, "on": view.table.suspects[number(place)].on}
            done = _("Your magnifier is placed.")
        case _:
            raise Refusal("unknown_button")
    presence.note_where_moved(table, seat, in_group=tapped.private_message_id is None)
    play.make_move(table, tapped.player, view.phase, move)
    return Answer(done)


def _require_turn(table: Table, tapped: GameTap, view: View, stage: Stage) -> None:
    table.require(Match.Status.RUNNING)
    if view.stage is not stage or tapped.phase not in turns.lap(view):
        raise Refusal("phantom.moved_on" if view.seat in view.waiting else "stale")
    if view.seat in view.waiting:
        return
    if stage is Stage.DISCARD:
        raise Refusal("phantom.already_discarded")
    raise Refusal("phantom.not_your_turn", name=table.seats[view.waiting[0]].marked_label)


def _choose_ahead(
    table: Table, tapped: GameTap, view: View, phase: int, position: str, colour: str
) -> Answer:
    investigator = turns.cards_due(view).get(phase)
    if investigator is None:
        raise Refusal("stale")
    move = _play(view, investigator, position, colour)
    if phase == view.phase:  # The turn came while they were choosing.
        play.make_move(table, tapped.player, phase, move)
        return Answer(_("Your card is on the table."))
    chosen_moves.choose(table, tapped.player, phase, move)
    return Answer(_("Chosen. I will play it on your turn."))


def _play(view: View, investigator: int, position: str, colour: str) -> Move:
    if colour not in tuple(Colour):
        raise Refusal("unknown_button")
    card = _card_at(view, investigator, position)
    if colour not in tokens_for(card):
        raise Refusal("phantom.false_clue")
    return {"do": "play", "investigator": investigator, "card": card, "token": colour}


def _card_at(view: View, investigator: int, position: str) -> int:
    cards = next(held.cards for held in view.hands if held.investigator == investigator)
    if number(position) >= len(cards):
        raise Refusal("phantom.not_in_hand")
    return cards[number(position)]
