"""A rematch's lobby at the live table."""

from tests.support import hosting, rematches


@hosting.both_languages
def test_a_kept_seat_is_marked_until_its_person_confirms_it(world, tables, language):
    party = rematches.played(world, language=language, people=2, computers=2)
    rematches.rematch(party)
    host, friend = (tables.open(user) for user in party.players)
    assert f"{party.players[1].name} 🔁" in host.text
    assert "✅" not in host.text
    friend.press("✅")
    assert not world.table().seats[1].carried_over
    assert "🔁" not in host.text and "✅" not in friend.text


def test_a_full_lobby_names_who_waits_for_a_seat(world, tables):
    party = rematches.begin(world, "phantom")
    party.tap(rematches.newcomer(party, "<b>Zoe"), "Play next")
    rematches.rematch(rematches.finish(party))
    assert "Waiting for a seat: <b>Zoe" in tables.open(party.host).text
