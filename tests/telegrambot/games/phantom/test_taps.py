"""Wrong, late and made-up taps."""

from tests.support import phantom as ph

DEAL = [7, 1, 8, 3, 6, 9, 10, 4]


def test_a_wrong_tap_gets_a_private_reason_and_changes_nothing(world):
    group, users = world.friends(3)
    mina, joon, onlooker = users
    match = ph.begin(world, group, users[:2], deal=DEAL)
    board = group.last
    world.telegram.clear_calls()

    for user, ending, reason in [
        (mina, "play:0:red", "only a Phantom may lie"),
        (mina, "play:2:blue", "You do not hold that card"),
        (joon, "play:0:red", "It is Mina's move"),
        (onlooker, "play:0:blue", "no seat"),
        (onlooker, "hand", "no seat"),
        (mina, "play:0:green", "do not know that button"),
        (mina, "play:-1:blue", "do not know that button"),
        (mina, "play:0", "do not know that button"),
        (mina, "guess:0", "moved on"),
        (joon, "discard:0", "from earlier"),
        (joon, f"ahead:{match.phase + 1}:0:red", "not your move"),
        (joon, "revoke", "No card is waiting"),
        (onlooker, "summary", "5 clears 10"),
    ]:
        tap = world.tap(user, board, data=f"g:{match.code}:{match.phase}:{ending}")
        assert tap.alert and reason in tap.text, ending
    assert world.match().move_count == match.move_count
    assert not any(world.telegram.calls(chat=chat) for chat in (group, *users))


def test_a_board_that_lags_still_works_but_no_button_moves_twice(world):
    group, (mina, joon) = world.friends(2)
    ph.begin(world, group, [mina, joon], deal=DEAL)
    lagging = group.last

    world.tap(mina, lagging, "B ⭐")
    assert "It is Joon's move" in world.tap(mina, lagging, "B ⭐").text
    world.tap(joon, lagging, "A 🔴")
    assert "moved on" in world.tap(mina, lagging, "A ⭐").text
    assert [suspect.card for suspect in ph.view(world).table.suspects] == [1, 8, None, None]


def test_me_and_status_bring_the_hand_and_the_board_down_without_doubling_them(world):
    group, users = world.friends(2)
    ph.begin(world, group, users, deal=DEAL)
    before = [users[0].last.id, group.last.id]
    world.say(users[0], "/me")
    world.say(users[0], "/status", group)
    for chat, old in zip((users[0], group), before, strict=True):
        [table] = [message for message in chat.bot_messages if "Round 1" in message.text]
        assert table.id == chat.last.id != old
