"""/watch and its buttons, and the guesses of watchers and of players who are out."""

from gamecore.actions.hosting import watching
from gamecore.models import LIVE, PLAYING, Match, Room
from gamecore.queries.watching import may_watch, open_riddles
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.features.watching import guess_prompts, watch_screens
from telegrambot.handling import Answer, Request, Routes, Where, find_table, number
from telegrambot.handling.which_match import split_code
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

STATUS = "watching"
QUESTION = "haunt"
OFFER_AT_MOST = 8


@routes.command("watch", Where.ANYWHERE)
def watch_command(request: Request, text: str) -> Answer | None:
    if request.private:
        _watch_from_private(request, text)
        return None
    # A tournament's tables are the group's too, although they post nothing in it.
    live = request.room.matches.filter(status__in=LIVE).defer("state").order_by("pk")
    here = [match for match in live if match.thread_id == request.topic_id]
    table, _rest = find_table(request, text, _can_watch, among=here)
    _can_watch(request, table)
    if request.player.reachable:
        _follow(request, table)
    return Answer(_("Follow the match in our private chat."), start=f"watch_{table.match.code}")


@routes.start("watch")
def watch_link(request: Request, code: str) -> None:
    _follow(request, _table_of_a_member(request, code))


@routes.tap("watch")
def watch_tap(request: Request, code: str, on: str = "1") -> Answer | None:
    if not request.private:
        table = request.table(code)
        table.require(*LIVE)
        _can_watch(request, table)
        return Answer(start=f"watch_{code}")
    if number(on):
        watch_link(request, code)
        return None
    table = request.table(code)
    table.require(*LIVE)
    if table.match.readers.filter(player=request.player).exists():
        watching.stop(table, request.player)
        _show_status(request, table)
    return Answer(_("You have stopped watching."))


@routes.tap("predict", Where.PRIVATE)
def predict(request: Request, code: str, turn: str, riddle: str, target: str) -> Answer:
    return guess_at(request, _table_of_a_guesser(request, code), turn, riddle, target)


def guess_at(request: Request, table: Table, turn: str, riddle: str, target: str) -> Answer:
    watching.guess(table, request.player, riddle, number(turn), number(target))
    guess_prompts.show_riddle(table, request.player, riddle)
    return Answer(_("Noted. You can change it until this turn is over."))


@routes.tap("riddle", Where.PRIVATE)
def switch_riddle(request: Request, code: str, riddle: str) -> None:
    table = _table_of_a_guesser(request, code)
    if riddle not in open_riddles(table):
        raise Refusal("stale")
    guess_prompts.show_riddle(table, request.player, riddle)


@routes.tap("haunt", Where.PRIVATE)
def read_graveyard(request: Request, code: str, answer: str = "") -> None:
    table = _table_of_a_member(request, code)
    table.require(*PLAYING)
    _can_watch(request, table)
    outbox.remove(request.player.telegram_id, QUESTION, table.match)
    if answer == "sure":
        watching.enter_graveyard(table, request.player)
        outbox.refresh_perishable(table, watch_screens.screens)
    elif not answer:
        question = watch_screens.graveyard_question
        outbox.to_player(request.player, question, match=table.match, slot=QUESTION)


def _can_watch(request: Request, table: Table) -> None:
    if not may_watch(table, request.player):
        raise Refusal("watch_taking_part")


def _follow(request: Request, table: Table) -> None:
    if request.player.pk not in table.match.readers.values_list("player", flat=True):
        _show_status(request, table)
        watching.follow(table, request.player)
        guess_prompts.ask_watchers(table)
    elif request.private:
        _show_status(request, table)


def _show_status(request: Request, table: Table) -> None:
    outbox.remove(request.player.telegram_id, STATUS, table.match)
    outbox.to_player(request.player, watch_screens.status, match=table.match, slot=STATUS)


def _watch_from_private(request: Request, text: str) -> None:
    """Telegram does not list a person's groups, so without a code it is those they are known in."""
    code, _rest = split_code(request, text)
    codes = [code] if code else _codes_within_reach(request)
    if not codes:
        raise Refusal("watch_in_group")
    if len(codes) == 1:
        watch_link(request, codes[0])
    else:
        request.reply(watch_screens.which, {"codes": codes})


def _codes_within_reach(request: Request) -> list[str]:
    player = request.player
    rooms = {
        *player.careers.values_list("room", flat=True),
        *player.watchings.values_list("match__room", flat=True),
    }
    live = Match.objects.filter(room__in=rooms, status__in=LIVE).select_related("room")
    others = live.exclude(seats__player=player).exclude(moderator=player).defer("state")
    latest = others.order_by("-pk")[:OFFER_AT_MOST]
    return [match.code for match in latest if _is_member(request, match.room)]


def _table_of_a_guesser(request: Request, code: str) -> Table:
    """Whoever leaves the group stops being a reader, so Telegram need not be asked at each tap."""
    table = request.table(code)
    known = table.seat_of(request.player) or table.match.readers.filter(player=request.player)
    return table if known else _table_of_a_member(request, code)


def _table_of_a_member(request: Request, code: str) -> Table:
    table = request.table(code)
    if not _is_member(request, table.match.room):
        raise Refusal("no_such_match")
    return table


def _is_member(request: Request, room: Room) -> bool:
    return not room.private and request.is_known_member(room)
