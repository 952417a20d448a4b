"""Updates that nobody asked for: who came or went, and where the group has gone."""

from telegram import Chat, ChatMemberRestricted, ChatMemberUpdated, Message, Update, User

from gamecore.actions import absences, people, rooms, watching
from gamecore.models import Player, Room, Seat
from telegrambot.inbound.lookups import is_present
from telegrambot.inbound.request import topic_of
from telegrambot.outbound import outbox, relocation


def handle(update: Update) -> None:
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
        else:
            people.lost(player)


def _bot_status_changed(change: ChatMemberUpdated) -> None:
    now = change.new_chat_member
    muted = isinstance(now, ChatMemberRestricted) and not now.can_send_messages
    known = Room.objects.filter(chat_id=change.chat.id).first()
    if muted or not is_present(now):
        if known:
            rooms.lost(known)
        return
    language = people.language_for(change.from_user.language_code)
    room = rooms.recognise(change.chat.id, change.chat.title or "", language)
    playing = any(True for _table in rooms.live_tables(room))
    if not room.reachable:
        rooms.regained(room)
        outbox.retry_room(room)
    if not is_present(change.old_chat_member) and not playing:
        outbox.to_chat(change.chat.id, "welcome", room=room)


def _service_message(message: Message) -> None:
    chat = message.chat
    if message.migrate_to_chat_id:
        relocation.move_room(chat.id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        relocation.move_room(message.migrate_from_chat_id, chat.id)
    elif message.left_chat_member:
        _person_left(chat.id, message.left_chat_member.id, message.from_user)
    elif message.new_chat_title or message.forum_topic_closed:
        room = Room.objects.filter(chat_id=chat.id).first()
        if room is None:
            return
        rooms.recognise(chat.id, message.new_chat_title or chat.title or "", room.language)
        closed = topic_of(message) if message.forum_topic_closed else None
        for table in rooms.live_tables(room) if closed else ():
            if table.match.topic_id == closed:
                relocation.lose_topic(table)


def _person_left(chat_id: int, user_id: int, by: User | None) -> None:
    room = Room.objects.filter(chat_id=chat_id).first()
    player = Player.objects.filter(telegram_id=user_id).first()
    if room and player:
        # Otherwise an admin who plays could hand a rival a loss by throwing them out.
        why = Seat.Absence.KICKED if by and by.id != user_id else Seat.Absence.LEFT
        absences.withdraw_everywhere(player, why, room)
        watching.set_watching(room, player, watching=False)
