"""Reads chats as their members would."""


def times_sent(world, chat, text):
    """Also counts messages that have been deleted since."""
    calls = world.telegram.calls("sendMessage", chat=chat)
    return sum(text in call.params["text"] for call in calls if call.status == 200)


def deadlines_in(message):
    """The moments that its countdowns run to, in seconds since the epoch."""
    return [entity.unix_time for entity in message.entities if entity.unix_time]


def data_of(message):
    return [button.callback_data for button in message.buttons if button.callback_data]


def offering(chat, verb):
    """The messages that still have such a button."""
    return [m for m in chat.bot_messages if any(d.startswith(f"{verb}:") for d in data_of(m))]
