"""A person runs the match instead of the bot. They deal and keep time; the rules do the rest."""

from typing import Any

from gamecore import chance
from gamecore.actions.gathering import lobby, waiting_lists
from gamecore.actions.hosting import absences, deadlines
from gamecore.actions.turns import play
from gamecore.models import PLAYING, SPEECH_LIMIT, Match, Player
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table

SPEECHES_A_TURN = 5


def become_moderator(table: Table, player: Player) -> None:
    """In the lobby, instead of a seat."""
    match = table.match
    table.require(Match.Status.LOBBY)
    if not table.rules.has_moderator or match.room.private:
        raise Refusal("no_chair")
    if match.moderator_id == player.pk:
        return
    if match.moderator_id is not None:
        raise Refusal("chair_taken")
    lobby.require_not_banned(player)
    absences.require_not_removed(table, player)
    lobby.require_can_be_dealt_in(table, player)
    if seat := table.seat_of(player):
        table.remove_seat(seat)
    table.update(moderator=player, moderated=True)
    table.change_host(match.host or player)
    waiting_lists.seat_queue(table)
    presenter().table_changed(table)


def require_moderator(table: Table, player: Player) -> None:
    table.require(*PLAYING)
    if table.match.moderator_id != player.pk:
        raise Refusal("chair_only")
    if not table.match.moderated:
        raise Refusal("chair_lost")


def choices(table: Table) -> tuple[Any, ...]:
    """What the moderator may pick from now. Only they may see it."""
    draw = table.rules.draw(table.state)
    return draw.items if draw and draw.choosable else ()


def choose(table: Table, player: Player, phase: int, item: Any | None) -> None:
    """Decide the draw that is due, or with None leave it to chance."""
    require_moderator(table, player)
    table.require(Match.Status.RUNNING)
    draw = table.rules.draw(table.state)
    if phase != table.match.phase or draw is None or not draw.choosable:
        raise Refusal("stale")
    if item is not None and item not in draw.items:
        raise Refusal("cannot_deal")
    move = chance.roll(draw, chance.secure) if item is None else draw.move([item])
    table.add_to_timeline("chair_dealt", by=player.pk, at_random=item is None)
    play.advance(table, move, play.Source.CHANCE)


def collect(table: Table, player: Player, phase: int) -> None:
    """Close the phase at once. Nobody gets a last call, since the moderator has nothing to win."""
    match = table.match
    require_moderator(table, player)
    table.require_phase(phase)
    if match.deadline is None:
        raise Refusal("clock_stands")
    if match.daily_at:
        raise Refusal("fixed_collection")
    deadlines.collect_now(table, by=player.pk)


def speak(table: Table, player: Player, text: str) -> None:
    match = table.match
    require_moderator(table, player)
    text = " ".join(text.split())
    if not text:
        raise Refusal("say_usage")
    if len(text) > SPEECH_LIMIT:
        raise Refusal("too_long", limit=SPEECH_LIMIT)
    if match.speeches.filter(phase=match.phase).count() >= SPEECHES_A_TURN:
        raise Refusal("spoken_enough", limit=SPEECHES_A_TURN)
    speech = match.speeches.create(player=player, phase=match.phase, text=text)
    table.announce("speech", speech=speech.pk)
