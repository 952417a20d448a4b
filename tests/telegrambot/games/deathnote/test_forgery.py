import pytest

from tests.support import deathnote as dn

pytestmark = pytest.mark.secrecy


def looks(message):
    return message.html, message.labels, message.photo, message.protect_content, message.has_spoiler


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
def test_a_forgery_looks_exactly_like_the_real_thing_at_every_step(world, language, settings):
    group, (near,) = world.friends(1, language)
    cast = ["near", "kira", "l", "mello"]
    match = dn.begin(world, group, [near], cast=cast, second=2, computers=3)
    real_card, real = near.bot_messages[-2:]

    world.tap(near, near, "🖌")
    menu = near.last
    for key in range(30):  # Each key tells another story; most deal Near an ordinary note.
        settings.SECRET_KEY = str(key)
        world.tap(near, near.last, data=f"forge:{match.code}:near")
        card, forged = near.bot_messages[-2:]
        if looks(forged) == looks(real):
            break
        world.tap(near, card, "🖌")
    assert (looks(card), looks(forged)) == (looks(real_card), looks(real))
    assert near.message(menu) is None

    assert world.tap(near, forged, data=f"forged:{match.code}:near:1:kill:99").alert
    for position in (1, 4, 3, 5, 2):  # A name, the switch, a name, Pass, a name.
        state = world.match().state
        assert "/me" in world.tap(near, forged, forged.buttons[position]).text
        assert world.match().state == state
        world.tap(near, real, real.buttons[position])
        real, forged = near.message(real), near.message(forged)
        assert looks(forged) == looks(real)
    own_name = [world.tap(near, note, note.buttons[0]) for note in (forged, real)]
    assert own_name[0].alert and own_name[0].text == own_name[1].text

    world.say(near, "/extend", group)
    assert looks(near.message(forged)) == looks(near.message(real)) != looks(real)
    assert world.tap(near, near.message(forged), "✅").alert
    assert world.table().seats[0].ready_phase is None
    dn.ready(world, near)
    assert looks(near.message(forged)) == looks(near.message(real))
    world.finish_phase()
    assert near.message(forged) is None and near.message(real) is None


def test_a_forgery_remembers_what_was_written_on_the_last_one(world):
    group, users = world.friends(4)
    dn.begin(world, group, users)
    kira = users[0]

    def forge():
        world.tap(kira, kira, "Forge")
        world.tap(kira, kira.last, "Near")

    forge()
    world.tap(kira, kira.last, "Theo")
    dn.play_turn(world, users)
    forge()
    assert "You are Near" in kira.last.text and "Earlier: turn 1 block Theo" in kira.last.text


def test_the_reminder_leads_to_the_real_note_when_a_forgery_stands_above_it(world):
    group, (kira,) = world.friends(1)
    dn.begin(world, group, [kira], computers=3)
    world.tap(kira, kira, "Forge")
    world.tap(kira, kira, "Near")
    world.advance_until(lambda: "still blank" in kira.last.text)
    world.tap(kira, kira.last, "My note")
    assert dn.note_of(kira) == kira.last and dn.meaning(kira) == "kill"


def test_only_a_player_of_death_note_can_forge(world):
    group, users = world.friends(2)
    match = dn.begin(world, group, users[:1], computers=3)
    world.say(users[1], "/forge")
    assert "only for somebody who is playing" in users[1].last.text
    assert world.tap(users[1], users[1].last, data=f"forge:{match.code}:kira").alert
    world.say(users[0], "/forge")
    assert users[0].last.labels == ["Kira", "L", "Near", "Mello"]
