"""Matches played at the live table, alone or beside the chat."""

from urllib.parse import quote

from gamecore.models import DiaryLine, Player
from gamecore.queries.claims import claims_of
from tests.support import deathnote as dn
from tests.support import live_table
from tests.support.deathnote_table import tap_seat


def test_a_lobby_is_joined_set_up_and_begun_at_the_table(world, tables):
    group, (host, friend) = world.friends(2)
    world.lobby(group, [host])
    hosts, friends = tables.open(host), tables.open(friend)
    assert set(friends.buttons.values()) == {"🙋 Join"}

    friends.press("Join")
    assert "Joon" in hosts.text
    assert "Joon" in group.last.text
    refused = hosts.press("Begin")
    assert (refused.status_code, "more" in refused.json()["text"]) == (409, True)
    hosts.press("Fill to")
    friends.press("Begin")

    assert world.match().status == "running"
    assert "Turn 1" in hosts.text
    assert f'data-deadline="{world.match().deadline.timestamp() * 1000:.0f}"' in hosts.html


def test_looking_stores_nobody_and_leaving_keeps_the_table_open(world, tables):
    group, (host, friend) = world.friends(2)
    newcomer = world.person("Nari", started=False)
    group.add(newcomer)
    world.lobby(group, [host, friend])
    assert "Mina" in tables.open(newcomer).text
    assert not Player.objects.filter(telegram_id=newcomer.id).exists()

    tables.open(friend).press("Leave")
    assert world.table().labels == ["Mina"]
    assert "🙋 Join" in tables.open(friend).buttons.values()


def test_death_note_is_played_at_the_table_and_in_chat_together(world, tables):
    group, users = world.friends(5)
    dn.begin(world, group, users, second=3)
    kira, near, *_ = pages = [tables.open(users[seat]) for seat in (0, 2, 3, 4)]
    assert "You are Kira" in kira.text

    tap_seat(kira, 2, "Write this name")
    dn.write(world, users[1])
    dn.ready(world, users[1])
    for page in pages[1:]:
        page.press("Pass")
    for page in pages:
        page.press("Ready")

    assert "Sora was killed" in kira.text
    tap_seat(near, 0, "Guess")
    assert "Your guess: Mina" in near.text


def test_a_double_or_late_post_changes_nothing(world, tables):
    group, users = world.friends(5)
    match = dn.begin(world, group, users)
    page, tap = tables.open(users[1]), f"g:{match.code}:1:blank"
    page.post(tap)
    moves = world.match().move_count
    assert page.post(tap).status_code == 200
    assert world.match().move_count == moves

    world.finish_phase()
    moves = world.match().move_count
    for late in (tap, f"ready:{match.code}:1:1", f"say:{match.code}:1:accuse:0"):
        assert page.post(late).json() == {"text": "The match has moved on, so that did not count."}
    assert world.match().move_count == moves


def test_questions_answers_and_the_diary(world, tables):
    group, users = world.friends(5)
    match = dn.begin(world, group, users)
    asker, asked = tables.open(users[0]), tables.open(users[1])

    tap_seat(asker, 1, "Who are you?")
    assert "Who are you?" in group.last.text
    assert tables.open(users[2]).post(f"reply:{match.code}:1:character:l").status_code == 409
    asked.press(ending=":character:near")
    assert asked.post(f"reply:{match.code}:1:character:l").status_code == 409
    assert [(claim.speaker, claim.value) for claim in claims_of(match)] == [(1, "near")]
    assert not [tap for tap in asked.buttons if tap.startswith("reply")]

    asker.post(f"line:{match.code}:1:{quote('a: <b> & c', safe='')}")
    assert DiaryLine.objects.get().text == "a: <b> & c"
    assert "a: &lt;b&gt; &amp; c" in asker.html
    assert "a: " not in asked.text


def test_a_game_with_no_table_of_its_own_gets_the_plain_one(world, tables, example_game):
    group, users = world.friends(3)
    world.begin(group, users, "/new lone")
    pages = [tables.open(user) for user in users]
    while world.match().live:
        for number, page in enumerate(pages):
            assert "It is your move." in page.text
            page.press(f"Picked {1 + bool(number)}")
    assert "You won!" in pages[0].text


def test_a_pause_and_a_match_that_is_called_off(world, tables):
    group, (admin, *users) = world.friends(6)
    match = dn.begin(world, group, users)
    host, other = tables.open(users[0]), tables.open(users[1])
    assert other.post(f"pause:{match.code}").status_code == 409
    host.press("Pause")
    assert ("Paused" in other.text, other.buttons) == (True, {})
    host.press("Resume")
    assert "data-deadline" in other.html

    world.tap(admin, group.last, data=f"abort:{match.code}")
    assert "called off" in other.text
    assert "Kira" not in other.text


def test_a_seat_that_a_computer_holds_shows_no_secret_until_it_is_taken_back(world, tables):
    group, users = world.friends(5)
    dn.begin(world, group, users)
    users[1].block()
    world.settle()
    users[1].unblock()
    page = tables.open(users[1])
    assert "You are" not in page.text
    page.press("Take my seat back")
    assert "You are L" in page.text


def test_a_human_shinigami_deals_and_collects(world, tables):
    group, users = world.friends(6)
    match = world.lobby(group, users[:5])
    world.tap(users[5], group.last, data=f"chair:{match.code}")
    console = tables.open(users[5])
    console.press("Begin")
    console.press("At random")
    assert "role kira" in console.html
    console.press("Collect anyway")
    assert world.table().view(0).news


def test_each_reads_their_own_language_and_names_stay_text(world, tables):
    group, users = world.friends(2, names=["<i>&Mina", "Joon"])
    korean = world.person("민준", "ko")
    group.add(korean)
    match = world.lobby(group, [*users, korean])
    page = tables.open(korean)
    assert 'lang="ko"' in page.html
    assert "<i>" not in page.html
    assert "이미" in page.post(f"join:{match.code}").json()["text"]
    assert 'lang="en"' in tables.open(users[0]).html


def test_a_member_who_never_pressed_start_plays_at_the_table(world, tables):
    group, users = world.friends(1)
    newcomer = world.person("Nari", started=False)
    group.add(newcomer)
    world.lobby(group, users, computers=3)
    page = tables.open(newcomer)
    assert page.press("Join").json() == {"text": "✅ You have a seat", "link": None}
    page.press("Begin")
    assert page.press("Pass").status_code == 200


def test_a_turn_with_no_clock_shows_none_until_the_match_seems_forgotten(world, tables):
    page = tables.open(live_table.begin_without_clock(world).host)
    assert "data-deadline" not in page.html
    world.advance_until(lambda: "still playing" in page.text, limit=86400)
    page.press("We are still playing")
    assert "still playing" not in page.text
