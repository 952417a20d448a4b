"""The host's buttons for guests: opening a lobby to them, and admitting or declining each."""

from gamecore.actions.hosting import invitations
from gamecore.refusal import Refusal
from telegrambot.features.hosting.table_control_handlers import actor_of
from telegrambot.handling import Answer, Request, Routes, number
from telegrambot.text import _
from telegrambot.ui import live_table

routes = Routes()


@routes.tap("guests")
def set_open_to_guests(request: Request, code: str, is_open: str) -> Answer:
    table = request.table_here(code)
    if not number(is_open):
        invitations.close_to_guests(table, actor_of(request, table))
        return Answer(_("The link is closed. Guests who have a seat keep it."))
    if not live_table.is_offered():
        raise Refusal("unknown_button")
    invitations.open_to_guests(table, actor_of(request, table))
    return Answer(_("The lobby now has a link for guests. You let each of them in."))


@routes.tap("admit")
def answer_guest(request: Request, code: str, guest_id: str, admitted: str) -> None:
    table = request.table_here(code)
    decide = invitations.admit if number(admitted) else invitations.decline
    decide(table, actor_of(request, table), number(guest_id))
