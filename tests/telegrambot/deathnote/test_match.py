"""Whole matches through the emulator, with Celery firing the deadlines."""

import pytest

from tests.support import deathnote as dn


@pytest.mark.parametrize(
    ("language", "killed", "verdict"),
    [
        ("en", "Theo was killed", "Kira is under arrest"),
        ("ko", "하은이 살해됐다", "키라가 검거됐다"),
    ],
)
def test_seven_friends_play_from_lobby_to_reveal(world, language, killed, verdict):
    group, users = world.friends(7, language)
    dn.begin(world, group, users, second=4)

    dn.play_turn(world, users, {0: ("kill", 5), 2: ("block", 0), 4: ("kill", 3)})
    assert group.find(killed)
    assert users[3].find("🩸")
    assert "🟨" in dn.note_of(users[5]).text

    dn.write(world, users[2], "arrest", 0)
    world.finish_phase()
    result = group.find(verdict).text
    assert [user.name for user in users if f"🏆 {user.name}" in result] == [
        users[1].name,
        users[2].name,
    ]
    assert group.last.labels[0].startswith("🔁")
    assert all(user.find("🏁") for user in users)
