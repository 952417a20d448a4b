"""The invented rooms and their people."""

from dataclasses import dataclass
from datetime import datetime

from gamecore.actions.community.people import get_or_create_player
from gamecore.actions.community.rooms import get_or_create_room
from gamecore.models import Player, Room

# Far above any id that the emulator gives out.
FIRST_ID = 9_000_000_000_000

_CIRCLES = (
    (
        "금요일 보드게임 모임",
        "ko",
        "Asia/Seoul",
        "민준 서연 도윤 하은 지호 수아 예준 하늘 태오 유나",
    ),
    ("컴공 21학번", "ko", "Asia/Seoul", "시우 지안 현우 다인 준서 소율 민준 건우"),
    ("Night Owls", "en", "Europe/London", "Theo Priya Owen Marta Eli Noor Jonas Ada"),
    ("3층 점심 멤버", "ko", "Asia/Seoul", "김대리 은채 정우 보라 성훈 서연"),
    ("Seoul Language Exchange", "en", "Asia/Seoul", "Mina Lucas Hana Sofia Joon Marta Kenji"),
)


@dataclass(frozen=True)
class Circle:
    """A room and the friends who play in it."""

    room: Room
    people: list[Player]


def invented_rooms() -> list[int]:
    return [-(FIRST_ID + number) for number in range(len(_CIRCLES))]


def gather(since: datetime) -> list[Circle]:
    """Creates those that do not exist yet. A name that two rooms share is one person."""
    known: dict[str, Player] = {}
    circles = []
    for chat_id, (title, language, zone, names) in zip(invented_rooms(), _CIRCLES, strict=True):
        room = get_or_create_room(chat_id, title, language, time_zone=zone, created_at=since)
        for name in names.split():
            if name not in known:
                known[name] = get_or_create_player(
                    FIRST_ID + len(known), name, language, reachable=True, created_at=since
                )
        circles.append(Circle(room, [known[name] for name in names.split()]))
    return circles
