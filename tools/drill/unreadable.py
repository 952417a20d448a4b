"""Updates that Sasin cannot read, in among the players' own."""

from typing import Any

from telegrambot.emulator import Telegram

# In every one of them, so that the logs can be searched for what they held.
MARK = "words-of-an-unreadable-update"


def _kinds(person: int) -> list[tuple[str, dict[str, Any]]]:
    sender = {"id": person, "is_bot": False, "first_name": MARK}
    message = {"message_id": 1, "date": 1, "chat": {"id": person, "type": "private"}}
    tap = {"id": "1", "from": sender, "chat_instance": "1", "data": MARK}
    return [
        ("message", {"from": sender, "text": MARK}),
        ("message", message | {"from": sender, "text": [MARK, "\0"]}),
        ("message", message | {"from": sender, "date": MARK}),
        ("callback_query", tap | {"data": 7}),
        ("callback_query", tap | {"from": sender | {"id": 2**63}}),
        ("callback_query", tap | {"from": MARK}),
    ]


def send_unreadable(telegram: Telegram, person: int, nth: int) -> int:
    """Returns its id. This person's next taps have to wait until it has been confirmed."""
    kinds = _kinds(person)
    with telegram.lock:
        update_id = telegram.state.next_update_id
        telegram.updates.push(*kinds[nth % len(kinds)], f"taps {person}")
    return update_id
