"""Where a forum hears from the operator. Many forums keep General closed."""

from gamecore.models import Room


def usual_topic(room: Room) -> int:
    """That of its latest match. If it has gone or is closed, the sender turns to General."""
    latest = room.matches.only("room", "topic_id", "topic_lost").order_by("pk").last()
    return latest.thread_id if latest else 0
