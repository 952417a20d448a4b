"""A player's own cards: in a pop-up, and in the private message on which they move."""

from collections.abc import Iterator, Mapping

from gamecore.actions.turns import chosen_moves
from gamecore.models import Match, Seat
from gamecore.rules.base import Move
from gamecore.rules.phantom import CARDS, Colour, Hand, Stage, View
from gamecore.rules.phantom.seating import has_fourth
from telegrambot.games.base import game_tap
from telegrambot.games.phantom import board, coaching, first_case_lines, turns, words
from telegrambot.text import N_, Markup, _, blocks, bold, italic, lines, spoiler
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.board import clock_line, table_buttons
from telegrambot.ui.live_table import open_table_button
from telegrambot.ui.notices import missed_warning, move_reminder

screens = Screens()

_TITLES = {
    Stage.DISCARD: N_("🃏 Your move: discard a card"),
    Stage.PLAY: N_("🃏 Your move: play a card"),
    Stage.GUESS: N_("🔍 Your move: who is the culprit?"),
}


def is_kept_quiet(seat: Seat) -> bool:
    """Whether its person plays in the group, and has not looked away from it since."""
    return seat.moves_in_group and not seat.missed_in_a_row


def popup(view: View) -> Markup:
    return blocks(*(lines(*_hand(view, hand, brief=True)) for hand in view.hands))


@screens.add("phantom.hand")
def hand_screen(scene: Scene) -> Screen | None:
    """In a quick group match it shows the table only on its player's move, when it is current."""
    match, view = scene.match, scene.view
    if not match.live or view.table is None or not scene.seat.by_person:
        return None
    practice, my_move = scene.room.private, view.seat in view.waiting
    chosen = chosen_moves.chosen_by(scene.seat, view.phase) if match.slow else {}
    open_turns = [phase for phase in turns.cards_due(view) if phase not in chosen]
    choosing = open_turns[0] if match.slow and open_turns and not my_move else None

    cards = blocks(
        *(lines(*_hand(view, hand, brief=False)) for hand in view.hands),
        lines(*_chosen(view, chosen)),
    )
    title = _(_TITLES[view.stage]) if my_move else _("🃏 Your hand")
    with_table = my_move or practice or match.slow or match.in_private
    crime = bold(words.crime_title(view.table))
    text = blocks(
        scene.heading(title),
        lines(crime, board.table_text(scene, view)) if with_table else None,
        # Nobody plays against the person who practises, so there is nobody to hide from.
        cards if practice else lines(_("Your cards (tap to see):"), spoiler(cards)),
        lines(
            *(_my_move(scene, view, chosen) if my_move else _waiting(scene, view, choosing)),
            missed_warning(scene.seat),
        ),
    )
    buttons = board.move_buttons(scene, view) if my_move else []
    if choosing is not None:
        buttons += board.card_buttons(match, view.table, "ahead", choosing)
    if chosen:
        buttons.append([game_tap(_("↩️ Take my choice back"), match, "revoke")])
    buttons += [
        [board.summary_button(match), None if match.guided else open_table_button(scene)],
        table_buttons(scene) if practice or match.in_private else [],
    ]
    rings = my_move and view.phase not in chosen and not is_kept_quiet(scene.seat)
    return Screen(text, buttons, secret=True, silent=not rings)


@screens.add("phantom.reminder", perishable=True)
def reminder(scene: Scene) -> Screen | None:
    advice = _("When time is up, a computer moves for you.")
    return move_reminder(scene, _("⏰ It is still your move"), advice)


def _hand(view: View, hand: Hand, *, brief: bool) -> Iterator[Markup]:
    assert view.table is not None
    if view.seats == 2:
        heading = _("Investigator {number}", number=words.INVESTIGATORS[hand.investigator])
        yield heading + (" 👈" if hand.investigator == view.to_play else "")
    played = view.table.suspects[hand.investigator]
    if played.card is not None and played.token is not None:
        yield _("Played: {card}", card=_card(played.card, played.token))
    for letter, card in zip(words.POSITIONS, hand.cards, strict=False):
        if len(hand.cards) > 1:
            yield Markup("{}: {}").format(bold(letter), _card(card))
        else:
            yield _("In hand: {card}", card=_card(card))
        if not brief and view.stage is not Stage.GUESS:
            yield italic(_(words.EFFECTS.get(card, N_("It has no effect."))))
    if has_fourth(view.seats) and hand.discard is not None:
        yield _("Discarded: {card}", card=words.card_name(hand.discard))


def _card(card: int, token: Colour | None = None) -> Markup:
    colour = token or CARDS[card].colour
    shown = words.clue(colour) if colour else words.MASK + " " + _("any colour")
    return Markup("{} {}").format(words.card_name(card), shown)


def _chosen(view: View, chosen: Mapping[int, Move]) -> Iterator[Markup]:
    for move in chosen.values():
        whose = f" {words.INVESTIGATORS[move['investigator']]}" if view.seats == 2 else ""
        card = _card(move["card"], Colour(move["token"]))
        yield _("⏩ Chosen ahead: {card}", card=card) + whose


def _my_move(scene: Scene, view: View, chosen: Mapping[int, Move]) -> Iterator[Markup | None]:
    if view.phase in chosen:
        yield _("⏩ I am about to play the card that you chose.")
    elif scene.match.guided:
        yield first_case_lines.on_hand(view)
    elif scene.room.private:
        yield coaching.hint(view)
    else:
        yield coaching.instruction(view)
    yield clock_line(scene)


def _waiting(scene: Scene, view: View, choosing: int | None) -> Iterator[Markup]:
    if scene.room.private or scene.match.slow or scene.match.in_private:
        paused = scene.match.status == Match.Status.PAUSED
        yield _("⏸ Paused") if paused else board.whose_move(scene, view)
    if choosing is not None:
        if view.seats == 2:
            number = words.INVESTIGATORS[turns.cards_due(view)[choosing]]
            yield bold(_("Investigator {number}", number=number))
        yield _("⏩ You can choose your card now. It stays secret, and I play it on your turn.")
    elif is_kept_quiet(scene.seat):
        yield _("You are playing in the group, so I will ring you only if time runs short.")
    elif not scene.room.private:
        yield _("I will message you when it is your move.")
