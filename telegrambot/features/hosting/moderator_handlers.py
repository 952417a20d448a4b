"""Becoming the moderator, whom players know as the Shinigami, and the console's buttons."""

from gamecore.actions.hosting import human_moderator
from gamecore.models import Match
from gamecore.refusal import Refusal
from gamecore.table import Table
from telegrambot.features.hosting import moderator_screens
from telegrambot.features.hosting.moderator_console import set_console_page
from telegrambot.handling import Answer, Request, Routes, Where, find_table, matches_at_hand, number
from telegrambot.models import Outgoing
from telegrambot.text import _

routes = Routes()


@routes.tap("chair")
def become_moderator_tap(request: Request, code: str) -> Answer:
    table = request.table_here(code)
    if not request.player.reachable:
        table.require(Match.Status.LOBBY)
        advice = _("The Shinigami's console comes in private, so open our chat and press Start.")
        return Answer(advice, start=f"chair_{code}")
    human_moderator.become_moderator(table, request.player)
    return Answer(
        _(
            "You are the Shinigami: you run this match and see every secret, but do not play. "
            "Tap Leave to give up the chair."
        ),
        alert=True,
    )


@routes.start("chair")
def become_moderator_link(request: Request, code: str) -> None:
    table = request.table(code)
    request.require_member(table.match.room)
    human_moderator.become_moderator(table, request.player)
    request.reply(moderator_screens.became_moderator, match=table.match)


@routes.tap("deal")
def deal_tap(request: Request, code: str, phase: str, seat: str) -> None:
    choice = None if seat == "any" else number(seat)
    human_moderator.choose(request.table(code), request.player, number(phase), choice)


@routes.tap("gather")
def collect_tap(request: Request, code: str, phase: str, reply: str = "") -> None:
    """If some notes are not written yet, the console asks first. `reply` is the answer."""
    table = request.table(code)
    human_moderator.require_moderator(table, request.player)
    table.require_phase(number(phase))
    if reply == "wait" or (table.owing and reply != "sure"):
        set_console_page(table, asking=reply != "wait")
    else:
        human_moderator.collect(table, request.player, number(phase))


@routes.tap("speak", Where.PRIVATE)
def speak_tap(request: Request, code: str) -> None:
    table = request.table(code)
    human_moderator.require_moderator(table, request.player)
    request.reply(moderator_screens.speak, match=table.match)


@routes.reply(moderator_screens.speak)
def speak_reply(request: Request, text: str, row: Outgoing) -> Answer:
    assert row.match is not None
    return _speak(request, request.table(row.match.code), text)


@routes.command("say", Where.PRIVATE)
def say_command(request: Request, text: str) -> Answer:
    theirs = [one for one in matches_at_hand(request) if one.moderator_id == request.player.pk]
    if not theirs:
        raise Refusal("chair_only")
    # A speech may have any word in it, so only its first can be a code, and only one of theirs.
    first, _space, rest = text.partition(" ")
    coded = first.lstrip("#").upper() in (match.code for match in theirs)
    table, _rest = find_table(request, first if coded else "", _can_speak, among=theirs)
    return _speak(request, table, rest if coded else text)


def _can_speak(request: Request, table: Table) -> None:
    human_moderator.require_moderator(table, request.player)


def _speak(request: Request, table: Table, text: str) -> Answer:
    human_moderator.speak(table, request.player, text)
    return Answer(_("Done. The group has been told."))
