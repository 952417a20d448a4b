"""Votes on a kick or an abort that a player asks for. The clock keeps running meanwhile."""

from gamecore.actions import timers
from gamecore.actions.hosting import absences
from gamecore.actions.turns import endings
from gamecore.models import PLAYING, Player, Timer, Vote
from gamecore.presenter import presenter
from gamecore.refusal import Refusal
from gamecore.table import Table

QUICK_VOTE_SECONDS = 120
SLOW_VOTE_SECONDS = 12 * 3600
LOST_VOTES_A_PERSON = 3


def put(table: Table, player: Player, question: str, target: Player | None = None) -> Vote:
    """Open a vote. If the same question is open already, this is a vote in favour."""
    match = table.match
    if vote := match.votes.filter(status=Vote.Status.OPEN).first():
        if (vote.question, vote.target) != (question, target):
            raise Refusal("vote_is_open")
        return cast(table, player, vote.pk, in_favour=True)
    lost = match.votes.filter(status=Vote.Status.FAILED)
    if lost.filter(question=question, target=target, phase=match.phase).exists():
        raise Refusal("voted_this_turn")
    if lost.filter(opened_by=player).count() >= LOST_VOTES_A_PERSON:
        raise Refusal("voted_enough", limit=LOST_VOTES_A_PERSON)
    voters = _voters(table)
    # Counted even while away, or one person could lock an absent rival into a loss.
    accused = {target.pk} if target and table.seat_of(target) else set()
    closes_at = timers.after(SLOW_VOTE_SECONDS if match.slow else QUICK_VOTE_SECONDS)
    vote = match.votes.create(
        question=question,
        target=target,
        opened_by=player,
        phase=match.phase,
        needed=len({*voters, *accused}) // 2 + 1,
        ayes=[player.pk] if player.pk in voters else [],
        closes_at=match.pace.after_quiet(closes_at) if match.slow else closes_at,
    )
    timers.set_timer(table, "vote", vote.closes_at, vote=vote.pk)
    about = {"question": question, "player": vote.target_id, "by": player.pk}
    table.add_to_timeline("vote_opened", public=True, vote=vote.pk, **about)
    _count(table, vote)
    return vote


def cast(table: Table, player: Player, vote_id: int, *, in_favour: bool) -> Vote:
    table.require(*PLAYING)
    vote = table.match.votes.filter(pk=vote_id, status=Vote.Status.OPEN).first()
    if vote is None:
        raise Refusal("vote_is_over")
    table.own_seat(player)
    chosen, other = (vote.ayes, vote.noes) if in_favour else (vote.noes, vote.ayes)
    if player.pk not in chosen:
        chosen.append(player.pk)
        if player.pk in other:
            other.remove(player.pk)
        _count(table, vote)
    return vote


def _voters(table: Table) -> list[int | None]:
    """Those who are out still stand to win or lose, so they have a say."""
    return [seat.player_id for seat in table.people]


def _count(table: Table, vote: Vote, *, final: bool = False) -> None:
    voters = _voters(table)
    vote.needed = max(vote.needed, len(voters) // 2 + 1)
    vote.ayes = [voter for voter in vote.ayes if voter in voters]
    vote.noes = [voter for voter in vote.noes if voter in voters]
    if len(vote.ayes) >= vote.needed:
        vote.status = Vote.Status.PASSED
    elif final or len(voters) - len(vote.noes) < vote.needed:
        vote.status, vote.phase = Vote.Status.FAILED, table.match.phase
    vote.save()
    presenter().announce(table, "vote", {"vote": vote.pk, "slot": vote.slot})
    if vote.status == Vote.Status.OPEN:
        return
    timers.cancel(table, "vote")
    tally = {"ayes": len(vote.ayes), "noes": len(vote.noes)}
    table.add_to_timeline(f"vote_{vote.status}", public=True, vote=vote.pk, **tally)
    if vote.status == Vote.Status.PASSED:
        _carry_out(table, vote)


def _carry_out(table: Table, vote: Vote) -> None:
    if vote.target is None:
        table.add_to_timeline("aborted", public=True, vote=vote.pk)
        endings.abandon(table, "voted")
    elif vote.target in absences.removable(table):
        absences.remove(table, vote.target, vote=vote.pk)


def time_is_up(table: Table, timer: Timer) -> None:
    _count(table, table.match.votes.get(pk=timer.data["vote"]), final=True)
