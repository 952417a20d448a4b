import pytest

from tests.support import deathnote as dn


def looks(message):
    return message.html, message.labels, message.photo, message.protect_content, message.has_spoiler


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_forgery_looks_exactly_like_the_real_thing(world, language, settings):
    group, users = world.friends(4, language)
    kira, near = users[0], users[2]
    match = dn.begin(world, group, users, second=1)
    real_card, real_note = map(looks, near.bot_messages[-2:])

    world.tap(kira, kira, "🖌")
    menu = kira.last
    notes = []
    for key in range(30):  # Each key tells another story; some leave the note as it came.
        settings.SECRET_KEY = str(key)
        world.tap(kira, kira.last, data=f"forge:{match.code}:near")
        card, note = kira.bot_messages[-2:]
        assert looks(card) == real_card
        notes.append(looks(note))
        if real_note in notes:
            break
        world.tap(kira, card, "🖌")
    assert real_note in notes and kira.message(menu) is None

    assert world.tap(kira, note, note.buttons[0]).alert
    assert world.match().state == match.state


def test_only_a_player_of_death_note_can_forge(world):
    group, users = world.friends(2)
    match = dn.begin(world, group, users[:1], computers=3)
    world.say(users[1], "/forge")
    assert "only for somebody who is playing" in users[1].last.text
    assert world.tap(users[1], users[1].last, data=f"forge:{match.code}:kira").alert
    world.say(users[0], "/forge")
    assert users[0].last.labels == ["Kira", "L", "Near", "Mello"]
