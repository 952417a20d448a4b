"""Taps that only a page has, for what takes several taps or a typed reply in a chat."""

from urllib.parse import unquote

from gamecore.actions.talk import diaries, questions
from gamecore.actions.turns import play
from gamecore.ai.base import Topic
from gamecore.queries.claims import QUESTION
from gamecore.refusal import Refusal
from telegrambot.features.talk import question_handlers
from telegrambot.games.live_table import move_key
from telegrambot.handling import Answer, Request, Routes, number
from telegrambot.text import _

routes = Routes()


@routes.tap("move")
def make_legal_move(request: Request, code: str, phase: str, key: str) -> None:
    table = request.table(code)
    seat = table.own_seat(request.player)
    table.require_phase(number(phase))
    move = next((move for move in table.legal_moves(seat) if move_key(move) == key), None)
    if move is None:
        raise Refusal("stale")
    play.make_move(table, request.player, number(phase), move)


@routes.tap("say")
def say(request: Request, code: str, phase: str, topic: str, target: str) -> None:
    table = request.table(code)
    if topic not in tuple(Topic):
        raise Refusal("unknown_button")
    table.require_phase(number(phase))
    questions.choose_topic(table, request.player, Topic(topic))
    question_handlers.choose_target(request, code, target)


@routes.tap("reply")
def reply(request: Request, code: str, asked_in: str, topic: str, said: str) -> None:
    """Names the question by its phase and topic, since its id counts entries that are private."""
    table = request.table(code)
    seat = questions.speaker_of(table, request.player)
    for question in table.match.timeline.filter(kind=QUESTION, phase=number(asked_in)):
        if (question.data["topic"], question.data["target"]) == (topic, seat.number):
            question_handlers.answer(request, code, str(question.pk), said)
            return
    raise Refusal("not_your_question")


@routes.tap("line")
def write_diary_line(request: Request, code: str, phase: str, text: str) -> Answer:
    line = unquote(text).strip() or diaries.ERASE
    diaries.write(request.table(code), request.player, number(phase), line)
    return Answer(_("Written."))
