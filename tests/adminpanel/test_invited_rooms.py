"""Tables with no group."""

from gamecore.actions.community import invited_rooms, people
from gamecore.actions.gathering import lobby
from gamecore.db.transaction import writing
from tests.support.panel import text


def test_the_pages_say_that_it_has_no_group_and_never_show_its_link(owner):
    with writing():
        host = people.get_or_create_player(1, "Mina", "en", reachable=True)
        room = invited_rooms.open_room(host, "Table {}".format)
        match = lobby.open_lobby(room, host, "phantom", in_private=True).match

    paths = ("rooms/", f"rooms/{room.pk}/", f"matches/{match.code}/", f"players/{host.pk}/")
    listed, own, *others = pages = [owner.get(f"/admin/{path}") for path in paths]
    assert "No group" in text(listed)
    assert "Opened by Mina" in text(own)
    assert room.title in text(others[0])
    assert not any(room.link_key in page.content.decode() for page in pages)
