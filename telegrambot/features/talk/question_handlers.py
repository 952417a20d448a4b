"""Questioning: /ask, its menu, and the answers."""

from gamecore.actions.talk import questions
from gamecore.ai.base import Topic, Value
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.handling import Answer, Request, Routes, Where, find_table, matches_at_hand, number
from telegrambot.outbound import outbox
from telegrambot.text import _

routes = Routes()

_FIXED_ANSWERS: dict[str, Value] = {"yes": True, "no": False, "silent": None}


@routes.command("ask", Where.ANYWHERE)
def ask_command(request: Request, text: str) -> None:
    if request.private and not any(request.hears(Table(m)) for m in matches_at_hand(request)):
        raise Refusal("ask_in_group")
    table, _rest = find_table(request, text, _can_ask)
    _can_ask(request, table)
    _show_menu(request, table)


def _can_ask(request: Request, table: Table) -> None:
    if not request.hears(table):
        raise Refusal("ask_in_group")
    questions.speaker_of(table, request.player)


@routes.tap("ask")
def ask_tap(request: Request, code: str) -> None:
    _show_menu(request, request.table_here(code))


@routes.tap("topic")
def choose_topic(request: Request, code: str, topic: str) -> Answer:
    if topic not in tuple(Topic):
        raise Refusal("unknown_button")
    questions.choose_topic(request.table_here(code), request.player, Topic(topic))
    return Answer(_("Now tap a name."))


@routes.tap("whom")
def choose_target(request: Request, code: str, target: str) -> None:
    table = request.table_here(code)
    said = questions.address(table, request.player, number(target))
    questioning = TELEGRAM_GAMES[table.match.game].questioning
    if said is Topic.ACCUSE and questioning and questioning.accused:
        questioning.accused(table, request.player, number(target))


@routes.tap("answer")
def answer(request: Request, code: str, question: str, said: str) -> Answer | None:
    value = number(said) if said.isdecimal() else _FIXED_ANSWERS.get(said, said)
    table = request.table(code)
    questions.answer(table, request.player, number(question), value)
    if not request.hears(table):
        return Answer(_("I have passed your answer on to the group."))
    return None


def _show_menu(request: Request, table: Table) -> None:
    """One menu serves everybody in a chat, so that choosing costs the group no edits."""
    questions.speaker_of(table, request.player)
    if questioning := TELEGRAM_GAMES[table.match.game].questioning:
        here = request.chat.id
        outbox.remove(here, outbox.TALK_MENU, table.match)
        outbox.to_group(table, questioning.menu, slot=outbox.TALK_MENU, talk=True, only=here)
