"""The panel and the replay show a room's offset as it was typed."""

import pytest

from gamecore.models import Match
from tests.support.panel import played, submit, text


@pytest.mark.parametrize("offset", ["UTC+9", "UTC+5:30"])
def test_an_offset_is_shown_as_typed(owner, club, client, offset):
    page = f"/admin/rooms/{club.room.pk}/settings/"
    lengths = {"turn__deathnote": "3 min", "turn__phantom": "45s"}
    submit(owner, page, language="en", time_zone=offset, public_replays="on", **lengths)
    match = played(club)
    Match.objects.filter(pk=match.pk).update(daily_at=["21:00"])

    assert f'value="{offset}"' in owner.get(page.removesuffix("settings/")).content.decode()
    assert f"21:00 ({offset})" in text(owner.get(f"/admin/matches/{match.code}/"))
    assert f"({offset})" in text(client.get(f"/replay/{match.replay_key}/"))
    assert offset in text(owner.get("/admin/log/"))
