"""The matches at whose live tables the benchmark sits down, with everybody's credentials."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from benchmarks.speed.rig import Rig, begin, gather
from benchmarks.speed.table_moves import Move, next_move
from gamecore.refusal import Refusal
from telegrambot.emulator import web_apps
from telegrambot.web import acting
from telegrambot.web.identity import TelegramVisitor

# The game, its people, and the most moves that it has behind it when the pages open.
MIX = (("deathnote", 7, 44), ("phantom", 4, 30))


@dataclass(frozen=True)
class Seating:
    code: str
    credentials: Sequence[str]
    """Each seat's `initData`."""
    chats: Sequence[int]


def new_match(rig: Rig, game: str, people: int, *, begun: bool = True) -> Seating:
    party, known = rig.party(people), rig.telegram.state.people
    table = begin(party, game) if begun else gather(party, game)
    signed = [web_apps.init_data(rig.telegram, known[user.id]) for user in party.users]
    return Seating(table.match.code, signed, [chat.id for chat in (party.group, *party.users)])


def matches_under_way(rig: Rig, dice: Random) -> list[Seating]:
    """Each at a point of its own, or else they would all collect their notes together."""
    seatings: list[Seating] = []
    mix = cycle(MIX)
    while (missing := rig.size.open_pages - sum(len(each.credentials) for each in seatings)) > 0:
        head_starts = []
        while missing > 0:
            game, people, most_moves = next(mix)
            head_starts.append((new_match(rig, game, people), dice.randrange(most_moves)))
            missing -= people
        for made in range(max(moves for _seating, moves in head_starts)):
            for seating, moves in head_starts:
                if made < moves and (move := next_move(seating.code, dice)):
                    _make_in_this_process(seating, move)
        seatings += [each for each, _moves in head_starts if next_move(each.code, dice)]
    return seatings


def _make_in_this_process(seating: Seating, move: Move) -> None:
    try:
        acting.act(TelegramVisitor(seating.credentials[move.seat]), seating.code, move.tap)
    except Refusal as refusal:
        if refusal.code != "too_much_talk":  # Then the head start is shorter.
            raise
