"""What the people at a live table tap next. It is read from the database, so none is refused."""

from dataclasses import dataclass
from random import Random

from gamecore.ai.base import Topic
from gamecore.models import Match
from gamecore.queries.claims import QUESTION, talk_of
from gamecore.rules import phantom
from gamecore.rules.phantom.cards import tokens_for
from gamecore.table import Table

QUESTIONS_A_TURN = 4


@dataclass(frozen=True)
class Move:
    seat: int
    tap: str
    public: bool = True
    """Every other page has to show it."""
    collects: bool = False


def next_move(code: str, dice: Random) -> Move | None:
    """None once the match is over."""
    table = Table(Match.objects.get(code=code))
    if not table.match.live:
        return None
    return _in_phantom(table, dice) if table.match.game == "phantom" else _in_deathnote(table, dice)


def _in_deathnote(table: Table, dice: Random) -> Move:
    """A turn is some questions with their answers, a name from each, and Ready from each."""
    code, phase = table.match.code, table.match.phase
    seats = [seat for seat in table.seats if table.in_play(seat)]
    said = [entry for entry in talk_of(table.match) if entry.phase == phase]
    if said and said[-1].kind == QUESTION:
        answer = dice.choice(table.rules.claimable(table.state))
        return Move(said[-1].data["target"], f"reply:{code}:{phase}:{Topic.CHARACTER}:{answer}")
    asked = {entry.data["target"] for entry in said if entry.kind == QUESTION}
    if len(asked) < min(QUESTIONS_A_TURN, len(seats)):
        target = dice.choice([seat.index for seat in seats if seat.index not in asked])
        asker = dice.choice([seat.index for seat in seats if seat.index != target])
        return Move(asker, f"say:{code}:{phase}:{Topic.CHARACTER}:{target}")
    if table.owing:
        writer = table.owing[0].index
        target = dice.choice([seat.index for seat in seats if seat.index != writer])
        return Move(writer, f"write:{code}:{phase}:0:{target}", public=False)
    unready = [seat.index for seat in seats if seat.ready_phase != phase]
    last = len(unready) == 1
    return Move(unready[0], f"ready:{code}:{phase}:1", public=last, collects=last)


def _in_phantom(table: Table, dice: Random) -> Move:
    seat = table.owing[0].index
    view: phantom.View = table.view(seat)
    cards = view.hands[0].cards
    if view.stage is phantom.Stage.DISCARD:
        choice = f"discard:{dice.randrange(len(cards))}"
    elif view.stage is phantom.Stage.PLAY:
        position = dice.randrange(len(cards))
        choice = f"play:{position}:{dice.choice(sorted(tokens_for(cards[position])))}"
    else:
        choice = f"guess:{dice.randrange(len(table.seats))}"
    return Move(seat, f"g:{table.match.code}:{table.match.phase}:{choice}")
