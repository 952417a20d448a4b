"""The one rule for which match a command means. docs/players/which-match.md tells it to players."""

import re
from collections.abc import Callable, Sequence
from datetime import timedelta

from django.utils import timezone

from gamecore.actions.hosting import absences
from gamecore.models import LIVE, PLAYING, Match
from gamecore.queries import tournaments
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.handling.request import CODE, Request
from telegrambot.models import Outgoing

JUST_ENDED = timedelta(hours=1)

Check = Callable[[Request, Table], object]
"""Raises a `Refusal` if the command cannot apply to this match. It only reads."""


class MatchNeeded(Exception):
    """The sender has to choose. The command is then run again, with `request.chosen` set."""

    def __init__(self, choices: Sequence[Match], passed_over: tuple[Match, Refusal] | None) -> None:
        self.choices = choices
        self.passed_over = passed_over
        """The quick match that they may have meant, and why the command cannot apply to it."""


def find_table(
    request: Request,
    text: str,
    check: Check = lambda request, table: None,
    *,
    careful: bool = False,
    among: Sequence[Match] | None = None,
) -> tuple[Table, str]:
    """The match that a command means, locked, and the text without its code.

    It is the one that was named, or else the one at hand that passes `check`, or else the sender
    is asked. Call it before changing anything. The handler must still refuse what `check` does.

    A `careful` command is one that must not go on to the next match when it is sent twice.
    `among` replaces `matches_at_hand`.
    """
    table, text = named_table(request, text)
    if table is None:
        matches = matches_at_hand(request) if among is None else among
        table = request.table(_choose(request, matches, check, careful=careful).code)
    return table, text


def find_table_here(
    request: Request, text: str, check: Check, *, careful: bool = False
) -> tuple[Table, str]:
    """As `find_table`, for a command that in private is only for a table with no group."""
    if not request.private:
        return find_table(request, text, check, careful=careful)
    here = [match for match in matches_at_hand(request) if match.room.by_invitation]
    if not here:
        raise Refusal("groups_only")
    table, text = find_table(request, text, check, careful=careful, among=here)
    if table.match not in here:
        raise Refusal("groups_only")
    return table, text


def named_table(request: Request, text: str) -> tuple[Table | None, str]:
    """The live match that was chosen, typed or replied to, and the text without its code."""
    code, text = (request.chosen.code, text) if request.chosen else split_code(request, text)
    code = code or _code_replied_to(request)
    if code is None:
        return None, text
    table = request.table(code)
    if request.private and table.match.live and table.match not in matches_at_hand(request):
        raise Refusal("no_such_match")
    table.require(*LIVE)
    return table, text


def likeliest_match(request: Request, text: str) -> Match | None:
    """For a command that needs no match, and so never asks or refuses. It may be one that is over.

    It is the one that was named, or else the nearest at hand, or else one that has just ended.
    """
    if request.private:
        known = Match.objects.filter(seats__player=request.player)
    else:
        known = request.room.matches.filter(topic_id=request.topic_id)
    known, at_hand = known.defer("state"), sorted(matches_at_hand(request), key=_distance)
    # In a sentence, a code may touch a comma or a Korean particle.
    codes = re.findall(rf"\b{CODE.pattern}\b", text.upper(), re.ASCII)
    if typed := known.filter(code__in=codes).first():
        return typed
    if code := _code_replied_to(request):
        return Match.objects.defer("state").get(code=code)
    if at_hand and at_hand[0].status in PLAYING and not at_hand[0].slow:
        return at_hand[0]
    played = known.filter(began_at__isnull=False, ended_at__gt=timezone.now() - JUST_ENDED)
    return played.order_by("ended_at", "pk").last() or next(iter(at_hand), None)


def matches_at_hand(request: Request) -> list[Match]:
    """In a group, those of this topic. In private, the sender's own."""
    return [
        match for match in _live(request) if request.private or match.thread_id == request.topic_id
    ]


def is_sheet(match: Match) -> bool:
    return match.starts_at is not None and match.status == Match.Status.LOBBY


def _choose(request: Request, matches: Sequence[Match], check: Check, *, careful: bool) -> Match:
    if not matches:
        if not request.private and tournaments.live_in(request.room):
            raise Refusal("tournament_is_on")
        raise Refusal("in_no_match" if request.private else "no_match_here")
    if len(matches) == 1:
        return matches[0]
    matches = sorted(matches, key=_distance)
    refused = {match: why for match in matches if (why := _refusal(request, match, check))}
    fitting = [match for match in matches if match not in refused]
    # People are looking at their practice, or else at a quick match.
    in_view = [match for match in matches if request.private and match.room.private] or [
        match for match in matches if match.is_quick_and_current
    ]
    if not fitting:
        # The handler says why. A match in the right state has the more telling reason.
        near_misses = [match for match in matches if "match_is_" not in refused[match].code]
        return (in_view or near_misses or matches)[0]
    fitting_in_view = [match for match in fitting if match in in_view]
    if len(fitting_in_view) == 1:
        return fitting_in_view[0]
    passed_over = (in_view[0], refused[in_view[0]]) if in_view and not fitting_in_view else None
    if len(fitting) > 1 or (passed_over and (careful or is_sheet(fitting[0]))):
        raise MatchNeeded(fitting, passed_over)
    return fitting[0]


def _distance(match: Match) -> tuple[bool, bool, bool]:
    return not match.is_quick_and_current, is_sheet(match), match.began_at is None


def _refusal(request: Request, match: Match, check: Check) -> Refusal | None:
    try:
        check(request, Table(match))
    except Refusal as refusal:
        if refusal.code == "cannot_check_rights":
            raise  # Not knowing is no reason to take another match.
        return refusal
    return None


def _live(request: Request) -> list[Match]:
    if request.private:
        return list(absences.live_matches_of(request.player).defer("state"))
    in_group = request.room.matches.filter(status__in=LIVE, in_private=False)
    return list(in_group.defer("state").order_by("pk"))


def split_code(request: Request, text: str) -> tuple[str | None, str]:
    """The first word that is shaped like a match's code, and the text without it."""
    for word in re.finditer(r"\S+", text):
        code = word[0].lstrip("#").upper()
        # Six digits may be a number, unless a match has that code.
        if CODE.fullmatch(code) and (
            not code.isdigit() or any(match.code == code for match in _live(request))
        ):
            return code, f"{text[: word.start()].rstrip()} {text[word.end() :].lstrip()}".strip()
    return None, text


def _code_replied_to(request: Request) -> str | None:
    if request.replied_to_message is None:
        return None
    rows = Outgoing.objects.filter(chat_id=request.chat.id, message_id=request.replied_to_message)
    return rows.order_by("pk").values_list("match__code", flat=True).last()
