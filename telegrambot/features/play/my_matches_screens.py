"""A person's matches, and what each is waiting for."""

from django.utils import timezone

from gamecore.actions.hosting.absences import live_matches_of
from gamecore.models import AwaitedConfirmation, Match, Player, Seat
from gamecore.table import Table
from telegrambot.games.registry import game_title, match_title
from telegrambot.text import Markup, _, blocks, bold, italic, lines, moment
from telegrambot.ui import Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import as_of

screens = Screens()

SHOW_AT_MOST = 30


@screens.add("my_matches")
def my_matches(scene: Scene) -> Screen:
    mine = live_matches_of(scene.player)
    if "only" in scene.params:
        mine = mine.filter(pk=scene.params["only"])
    matches = list(mine[:SHOW_AT_MOST])
    if not matches:
        return Screen(
            _("You are in no match. Send /new here or in a group, or /practice to try a game.")
        )
    entries = (
        lines(
            match_title(match),
            None if match.room.private else italic(match.room.title),
            _waiting_for(Table(match), scene.player),
        )
        for match in matches
    )
    buttons = [
        tap(game_title(match.game) + f" · {match.code}", "me", match.code)
        for match in matches
        if match.began_at
    ]
    advice = _("Tap a match for your cards, or to take your seat back.") if buttons else None
    buttons += [
        tap(_("✅ I'll be there") + f" · {match.code}", "confirm", match.code, "listed")
        for match in matches
        if match.status == Match.Status.LOBBY and _owes_confirmation(match, scene.player)
    ]
    title = lines(bold(_("Your matches")), as_of(matches[0].room.zone))
    return Screen(blocks(title, *entries, advice), in_rows(buttons, 1))


def _owes_confirmation(match: Match, player: Player) -> bool:
    return AwaitedConfirmation.objects.filter(seat__match=match, seat__player=player).exists()


def _waiting_for(table: Table, player: Player) -> Markup:
    match, seat = table.match, table.seat_of(player)
    if match.status == Match.Status.LOBBY:
        if match.starts_at:
            return lines(
                _("🗓 Starts {when}", when=moment(match.starts_at, match.room.zone)),
                bold(_("❔ Please confirm")) if _owes_confirmation(match, player) else None,
            )
        return _("Waiting in the lobby")
    if match.status == Match.Status.PAUSED:
        return _("⏸ Paused")
    if seat is None:
        overdue = match.deadline is not None and match.deadline <= timezone.now()
        awaited = bold(_("✍️ Your move")) if overdue or not table.phase.actors else None
        state = lines(_("🍎 You are the Shinigami"), awaited)
    elif seat.absence == Seat.Absence.KICKED:
        return _("You were removed from this match.")
    elif seat.may_be_taken_back:
        state = _("🤖 A computer player has your seat")
    elif seat in table.owing:
        state = bold(_("✍️ Your move"))
    elif table.in_play(seat):
        state = _("Waiting for the others")
    else:
        state = _("You are out, and watching")
    if match.countdown_to is None:
        return state
    return Markup("{} · ⏳ {}").format(state, moment(match.countdown_to, match.room.zone))
