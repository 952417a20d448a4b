"""The table as everybody may see it, and its buttons, which name cards only by position."""

from collections.abc import Iterator, Sequence

from gamecore.db.prepared import Prepared
from gamecore.models import Match, TimelineEntry
from gamecore.rules.phantom import Colour, CrimeView, Stage, Suspect, View
from gamecore.rules.phantom.seating import FOURTH_PLACE, has_fourth
from telegrambot.games.base import game_tap
from telegrambot.games.phantom import turns, words
from telegrambot.text import Markup, _, blocks, bold, italic, lines, listed
from telegrambot.ui import Button, Rows, Scene, Screen, Screens, in_rows
from telegrambot.ui.board import clock_line, is_for_a_watcher, table_buttons
from telegrambot.ui.live_table import open_table_button

screens = Screens()

_late = Prepared(
    lambda match_id, start, stop: TimelineEntry.objects.filter(
        match_id=match_id, kind="timed_out", phase__gte=start, phase__lt=stop
    ).values_list("seat_id")
)


@screens.add("phantom.board")
def board_screen(scene: Scene) -> Screen | None:
    match, view = scene.match, scene.view
    if not match.live or view.table is None:
        return None
    ahead = match.slow and view.stage is Stage.PLAY
    plays = not is_for_a_watcher(scene)
    for_players: Rows = [
        *move_buttons(scene, view),
        [game_tap(_("🃏 My hand"), match, "hand", style="primary"), summary_button(match)],
        [scene.link(_("⏩ Choose my card ahead"), f"me_{match.code}") if ahead else None],
    ]
    return Screen(
        blocks(
            lines(words.WORDS.match_title(match), bold(words.crime_title(view.table))),
            table_text(scene, view),
            lines(whose_move(scene, view), _advice(view) if plays else None, clock_line(scene)),
        ),
        [*(for_players if plays else ()), table_buttons(scene), [open_table_button(scene)]],
        silent=True,
        pin=match.slow,
    )


def table_text(scene: Scene, view: View) -> Markup:
    crime = view.table
    assert crime is not None
    shown = " ".join(f"{words.shape_of(card)}{card}" for card in sorted(view.shown))
    phases = turns.phases_of(crime, view.phase, discarding=view.stage is Stage.DISCARD)
    labels = scene.labels_during(range(phases.start, view.phase + 1))
    return blocks(
        lines(*(_suspect(labels, view, suspect) for suspect in in_order(crime))),
        lines(
            words.colour_key() if view.stage is Stage.GUESS else None,
            _("First crime: {cards}", cards=shown) if shown else None,
        ),
        lines(*_scores(scene, view)),
        timed_out(scene, range(phases.start, view.phase + 1)),
    )


def in_order(crime: CrimeView) -> list[Suspect]:
    """As they are played, with the fourth person last."""
    fourth = (FOURTH_PLACE,) if has_fourth(len(crime.guess_order)) else ()
    return [crime.suspects[place] for place in (*crime.play_order, *fourth)]


def magnifiers(suspect: Suspect, labels: Sequence[str]) -> Markup | None:
    if not suspect.magnifiers:
        return None
    return Markup("      └ 🔍 ") + listed(labels[seat] for seat in suspect.magnifiers)


def timed_out(scene: Scene, phases: range) -> Markup | None:
    """A line on the board, since a separate notice would use up one of the group's messages."""
    late = {seat_id for (seat_id,) in _late.rows(scene.match.pk, phases.start, phases.stop)}
    names = listed(seat.label for seat in scene.seats if seat.pk in late)
    return _("⌛ {name} ran out of time, so a computer moved.", name=names) if late else None


def race_line(view: View) -> Markup | None:
    if view.overtime:
        return _("Extra round: whoever leads alone at its end wins.")
    if max(view.scores) >= view.target:
        return _("The target is reached, but scores count only at the end of the round.")
    return None


def whose_move(scene: Scene, view: View) -> Markup:
    if view.stage is Stage.DISCARD and len(view.waiting) > 1:
        return _("👉 Everyone discards one card, in secret.")
    name = scene.mention(view.waiting[0])
    if view.stage is Stage.DISCARD:
        return _("👉 {name} has yet to discard.", name=name)
    if view.stage is Stage.PLAY:
        return _("👉 {name} plays a card.", name=name)
    return _("👉 {name} points at the culprit.", name=name)


def move_buttons(scene: Scene, view: View) -> Rows:
    match, crime = scene.match, view.table
    assert crime is not None
    if view.stage is Stage.PLAY:
        return card_buttons(match, crime, "play")
    if view.stage is Stage.DISCARD:
        return [
            [
                game_tap(_("Discard {letter}", letter=letter), match, "discard", position)
                for position, letter in enumerate(words.POSITIONS)
            ]
        ]
    guesses = [
        game_tap(_guess_label(scene, suspect), match, "guess", suspect.place)
        for suspect in in_order(crime)
    ]
    return [*in_rows(guesses, 2)]


def card_buttons(match: Match, crime: CrimeView, *verb: object) -> Rows:
    """A button for every position and colour, so that none gives a card away."""
    letters = [f"{letter} " for letter in words.POSITIONS[:2]] if crime.nth == 1 else [""]
    return [
        [game_tap(letter + words.clue(colour), match, *verb, position, colour) for colour in Colour]
        for position, letter in enumerate(letters)
    ]


def summary_button(match: Match) -> Button:
    return game_tap(_("📋 Summary card"), match, "summary")


def _suspect(labels: Sequence[str], view: View, suspect: Suspect) -> Markup:
    label = words.place_label(labels, suspect.place)
    if suspect.seat is None:
        assert suspect.card is not None
        line = Markup("{} · {}").format(bold(words.card_face(suspect.card)), label)
    elif suspect.token:
        line = Markup("{} · {}").format(bold(words.clue(suspect.token)), label)
    else:
        line = Markup("{} {}").format("👉" if suspect.place == view.to_play else "▫️", label)
    return lines(line, magnifiers(suspect, labels))


def _scores(scene: Scene, view: View) -> Iterator[Markup]:
    """Also sums up the last crime, because a new board pushes its reveal off a phone's screen."""
    before = view.scores
    recapping = view.stage is not Stage.GUESS or scene.match.slow
    if recapping and view.crimes and (last := view.crimes[-1].result):
        before = view.crimes[-1].scores_before
        yield _(
            "🚨 Last culprit: {card} ({name})",
            card=words.card_name(last.verdict.culprit),
            name=words.place_label(scene.labels, last.culprit_place),
        )
    yield _("🏅 Scores (target {target})", target=view.target)
    entries = [
        Markup("{} {}").format(seat.marked_label, bold(now))
        + (f" ({words.signed(now - was)})" if now != was else "")
        for seat, was, now in zip(scene.seats, before, view.scores, strict=True)
    ]
    yield from (Markup(" · ").join(row) for row in in_rows(entries, 2))
    if line := race_line(view):
        yield line


def _guess_label(scene: Scene, suspect: Suspect) -> str:
    if suspect.token:
        return f"🔍 {words.SHAPES[suspect.token]} {words.place_label(scene.labels, suspect.place)}"
    assert suspect.card is not None
    return f"🔍 {words.card_face(suspect.card)}"


def _advice(view: View) -> Markup | None:
    if view.crimes or view.stage is Stage.GUESS:
        return None
    if view.stage is Stage.DISCARD:
        return italic(_("Tap My hand to see which card is A, B and C. Only you see it."))
    return italic(_("Tap My hand, then your card's colour. Nobody sees which button you tap."))
