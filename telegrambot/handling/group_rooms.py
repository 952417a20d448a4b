"""Finds or makes the room of a group chat, and works out its language."""

from telegram import Chat

from gamecore.actions.community import languages, rooms
from gamecore.actions.community.languages import LanguageHint
from gamecore.models import Room
from gamecore.presenter import presenter
from telegrambot.outbound import outbox


def room_of(chat: Chat) -> Room:
    guess = languages.hint_from_telegram(None, chat.title or "")
    return rooms.get_or_create_room(chat.id, chat.title or "", guess.language, language_known=False)


def learn_language(room: Room, found: LanguageHint) -> None:
    """If the language changes, the welcome and the live matches' messages are drawn again."""
    if languages.infer_room_language(room, found):
        for table in rooms.live_tables(room):
            presenter().table_changed(table)
        outbox.refresh(room.chat_id, outbox.WELCOME)
