import io

from django.core.management import call_command

from gamecore.records import read_records, replay
from tests.support import deathnote as dn


def test_an_export_in_a_windows_code_page_replays_with_its_names(world, tmp_path):
    names = ["민준🍎", "서연", "도윤", "하은"]
    group, users = world.friends(4, names=names)
    dn.begin(world, group, users)
    for victim in (1, 2, 3):
        if world.match().live:
            dn.play_turn(world, users, {0: ("kill", victim)})

    with io.TextIOWrapper((file := tmp_path / "out").open("wb"), encoding="cp949") as redirected:
        call_command("export_matches", stdout=redirected)
    assert [list(replay(record).names) for record in read_records(file)] == [names]
