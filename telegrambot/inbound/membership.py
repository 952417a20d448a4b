"""Updates about chats: who joined, left or blocked the bot, and a group's move or new name."""

import telegram
from telegram import Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from gamecore.actions.community import languages, people, rooms
from gamecore.actions.gathering import kept_seats, waiting_lists
from gamecore.actions.hosting import absences, watching
from gamecore.models import Player, Room, Seat
from telegrambot.features.learning import start_handlers
from telegrambot.handling import group_rooms, topic_of
from telegrambot.handling.lookups import is_present
from telegrambot.models import StartLink
from telegrambot.outbound import outbox, relocation
from telegrambot.wiring import SCREENS

# Supergroups' ids lie below these.
_SMALL_GROUP_IDS = (-999_999_999_999, -1)


def handle(update: Update) -> None:
    if update.effective_chat and update.effective_chat.is_direct_messages:
        return
    if change := update.my_chat_member:
        if change.chat.type == Chat.PRIVATE:
            _blocked_or_unblocked(change)
        elif change.chat.type != Chat.CHANNEL:
            _bot_status_changed(change)
    elif (change := update.chat_member) and not is_present(change.new_chat_member):
        _person_left(change.chat.id, change.new_chat_member.user.id, change.from_user)
    elif message := update.message:
        _service_message(message)


def _blocked_or_unblocked(change: ChatMemberUpdated) -> None:
    if player := Player.objects.filter(telegram_id=change.chat.id).first():
        if is_present(change.new_chat_member):
            people.reached(player)
            outbox.retry_chat(change.chat.id)
        else:
            people.lost(player)


def _bot_status_changed(change: ChatMemberUpdated) -> None:
    now = change.new_chat_member
    muted = isinstance(now, telegram.ChatMemberRestricted) and not now.can_send_messages
    known = Room.objects.filter(chat_id=change.chat.id).first()
    if muted or not is_present(now):
        if known:
            rooms.lost(known)
            start_handlers.forget_welcome(known)
        return
    if known is None and _may_be_an_upgrade(change.chat):
        return  # A service message follows, and tells which it is.
    room = _room_with_language(change.chat, change.from_user)
    # An upgrade reports the bot as a new member of a room that it has never left.
    if not is_present(change.old_chat_member) and not (known and known.reachable):
        start_handlers.welcome(room)
    # An admin may write in a closed topic.
    if not room.reachable or now.status == ChatMember.ADMINISTRATOR:
        rooms.regained(room)
        outbox.retry_chat(room.chat_id)


def _may_be_an_upgrade(chat: Chat) -> bool:
    """A group that becomes a supergroup keeps its title."""
    small_groups = Room.objects.filter(chat_id__range=_SMALL_GROUP_IDS, reachable=True)
    title = rooms.clean_title(chat.title or "")
    return chat.type == Chat.SUPERGROUP and small_groups.filter(title=title).exists()


def _room_with_language(chat: Chat, actor: User) -> Room:
    room = group_rooms.room_of(chat)
    if not actor.is_bot:
        player = Player.objects.filter(telegram_id=actor.id, language_known=True).first()
        told = languages.hint_from_telegram(actor.language_code, actor.full_name)
        group_rooms.learn_language(room, languages.hint_of(player) if player else told)
    return room


def _service_message(message: Message) -> None:
    chat = message.chat
    if message.migrate_to_chat_id:
        relocation.move_room(chat.id, message.migrate_to_chat_id, SCREENS)
    elif message.migrate_from_chat_id:
        relocation.move_room(message.migrate_from_chat_id, chat.id, SCREENS)
    elif message.left_chat_member:
        _person_left(chat.id, message.left_chat_member.id, message.from_user)
    elif message.from_user and _adds_the_bot(message):
        start_handlers.welcome(_room_with_language(chat, message.from_user))
    elif message.new_chat_title or message.forum_topic_closed or message.forum_topic_reopened:
        _room_changed(message)


def _adds_the_bot(message: Message) -> bool:
    return any(user.id == message.get_bot().id for user in message.new_chat_members)


def _room_changed(message: Message) -> None:
    chat, topic_id = message.chat, topic_of(message)
    room = Room.objects.filter(chat_id=chat.id).first()
    if room is None:
        return
    rooms.get_or_create_room(chat.id, message.new_chat_title or chat.title or "", room.language)
    if message.forum_topic_reopened:
        relocation.topic_reopened(room, topic_id)
    elif message.forum_topic_closed and topic_id:
        for table in rooms.live_tables(room):
            if table.match.topic_id == topic_id:
                relocation.lose_topic(table)


def _person_left(chat_id: int, user_id: int, by: User | None) -> None:
    room = Room.objects.filter(chat_id=chat_id).first()
    player = Player.objects.filter(telegram_id=user_id).first()
    if room and player:
        # Otherwise an admin who plays could hand a rival a loss by throwing them out.
        why = Seat.Absence.KICKED if by and by.id != user_id else Seat.Absence.LEFT
        absences.withdraw_everywhere(player, why, room)
        watching.stop_in_room(room, player)
        kept_seats.note_departure(room, player)
        waiting_lists.set_watching(room, player, watching=False)
        StartLink.objects.filter(player=player, room=room).update(room=None)
