"""Chooses what Ryuk says of each turn. It is pure, and reads only what the group was told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from gamecore.ai.base import Claim
from gamecore.ai.deathnote.pointing import claimed_characters, fingers, most_often
from gamecore.queries.earlier_matches import Run
from gamecore.rules.deathnote import INVESTIGATORS, Character, News, View
from telegrambot.games.deathnote.ryuk import turn_lines as on
from telegrambot.games.deathnote.ryuk.death_scenes import SCENES
from telegrambot.games.deathnote.ryuk.paper_lines import PAPER
from telegrambot.ui.narration import Line, Occasion, Script


@dataclass(frozen=True)
class Commentary:
    remark: Line | None = None
    scenes: dict[int, Line] = field(default_factory=dict)
    """By the seat that was killed."""


def commentary(view: View, claims: Sequence[Claim], run: Run) -> list[Commentary]:
    """One for each of `view.news`. Later turns never change an earlier one."""
    script, told = Script(run), []
    for news in view.news:
        scenes = {seat: script.next(SCENES) for seat in news.killed}
        if view.ending and news.turn == len(view.news):
            remark = None  # The ending has its own.
        else:
            remark = script.first_fresh(_occasions(view, claims, news))
            if remark is None and _is_quiet(view, news):
                remark = script.next(on.QUIET)
        told.append(Commentary(remark, scenes))
    return told


def paper_remark(issue: int, run: Run) -> Line | None:
    """In every other paper, so that the match's share of the lines lasts."""
    if issue % 2 == 0:
        return None
    script = Script(run)
    return [script.first_fresh([(PAPER, ())]) for _odd in range(1, issue + 1, 2)][-1]


def _occasions(view: View, claims: Sequence[Claim], news: News) -> Iterator[Occasion]:
    """The most remarkable first."""
    turn, left = news.turn, view.in_play_at(news.turn + 1)
    if news.exposed and len(news.arrested) == 1:
        yield on.WRONG_ARREST, (news.exposed[0].seat, news.arrested[0])
    if len(left) == 3 and (news.killed or news.arrested):
        yield on.LAST_THREE, ()
    if len(news.killed) == 2:
        yield on.DOUBLE_DEATH, news.killed
    if turn == view.options.max_turns - 1:
        yield on.LAST_TURN_NEXT, ()
    yield from _notable_victims(view, claims, news)
    if (held := view.confined_in(turn)) is not None and held in left:
        yield on.KILLED_DESPITE_CONFINEMENT if news.killed else on.QUIET_IN_CONFINEMENT, (held,)
    ls = _claiming_l(claims, turn, left)
    if len(ls) == 2 and ls != _claiming_l(claims, turn - 1, left):
        yield on.TWO_LS, ls
    if news.confined is not None:
        yield on.CONFINED, (news.confined,)
    if not view.options.first_note_works(turn):
        yield on.FORBIDDEN, ()
    yield from _pace(view, news)


def _notable_victims(view: View, claims: Sequence[Claim], news: News) -> Iterator[Occasion]:
    if not news.killed:
        return
    so_far = [finger for finger in fingers(view, claims) if finger.turn <= news.turn]
    loudest = most_often(finger.accuser for finger in so_far)
    suspect = most_often(finger.accused for finger in so_far if finger.turn == news.turn)
    exposed = {found.seat for earlier in view.news[: news.turn - 1] for found in earlier.exposed}
    claimed = claimed_characters(claims, news.turn)
    for seat in news.killed:
        if seat in exposed:
            yield on.EXPOSED_DIED, (seat,)
        elif claimed.get(seat) in INVESTIGATORS:
            yield on.CLAIMANT_DIED, (seat,)
        if seat == loudest:
            yield on.ACCUSER_DIED, (seat,)
        if seat == suspect:
            yield on.SUSPECT_DIED, (seat,)


def _pace(view: View, news: News) -> Iterator[Occasion]:
    before = view.news[: news.turn - 1]
    lull = len(list(takewhile(lambda earlier: _is_quiet(view, earlier), reversed(before))))
    if news.killed:
        victim = news.killed[:1]
        if len(news.killed) == 1 and not any(earlier.killed for earlier in before):
            yield on.FIRST_DEATH, victim
        if lull >= 2:
            yield on.SILENCE_BROKEN, victim
        if len(news.killed) == 1:
            yield on.DEATH, victim
    elif _is_quiet(view, news) and lull == 2:
        yield on.THIRD_QUIET, ()


def _is_quiet(view: View, news: News) -> bool:
    """Nobody went out, though the rules allowed it."""
    return not news.killed and not news.arrested and view.options.first_note_works(news.turn)


def _claiming_l(claims: Sequence[Claim], turn: int, among: Sequence[int]) -> tuple[int, ...]:
    claimed = claimed_characters(claims, turn)
    return tuple(seat for seat in among if claimed.get(seat) == Character.L)
