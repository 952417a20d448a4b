"""Buttons that are pressed twice, late, by the wrong person, or were never there."""

from telegrambot.wiring import ROUTES


def test_a_double_tap_changes_nothing_twice(world, game):
    group, users = world.friends(2)
    world.say(users[0], game.new, group)
    for label in ("Join", "Add computer player"):
        lobby = group.last
        users[1].tap(lobby, label)
        world.tap(users[1], lobby, label)
    assert len(world.table().seats) == 3
    world.tap(users[0], group, "Add computer player")
    game.rig_dice()
    lobby = group.last
    users[0].tap(lobby, "Begin")
    assert world.tap(users[0], lobby, "Begin").text == "The match is under way."

    message, data = game.move_button(users[0])
    users[0].tap(message, data=data)
    world.tap(users[0], message, data=data)
    assert game.moves_by_people() == 1


def test_old_and_foreign_buttons_get_a_private_reason(world, game):
    group, (mina, joon, sora) = world.friends(3)
    first = game.begin(group, [mina, joon])
    message, data = game.move_button(mina)
    assert "no seat" in world.tap(sora, game.board(group), data=data).text

    game.next_phase([mina, joon])
    moves = game.moves_by_people()
    assert world.tap(mina, message, data=data).alert
    for user in (mina, joon):
        user.leave(group)
    assert "called off" in world.tap(mina, message, data=data).text
    assert game.moves_by_people(first.code) == moves


def test_made_up_button_data_changes_nothing(world, game):
    group, users = world.friends(2)
    other_group, (stranger,) = world.friends(1, title="Others")
    world.say(stranger, "/start", other_group)
    match = game.begin(group, users)
    made_up = ["x", ":", "g", "\x00", "g:ZZZZZZ:1:blank", f"g:{match.code}:١:blank"]
    made_up += [f"g:{match.code}:{match.phase}:{tail}" for tail in ("", "kill:0:0", "play:9:red")]
    taps = [users[0].tap(game.board(group), data=data) for data in made_up]
    taps += [
        stranger.tap(other_group.last, data=":".join((verb, match.code, *tail)))
        for verb in ROUTES.taps
        for tail in ((), ("1",), ("9" * 20, "x"))
    ]
    world.settle()

    assert all(tap.answered for tap in taps) and all(tap.alert for tap in taps[: len(made_up)])
    after = world.match(match.code)
    assert (after.state, after.status, after.deadline) == (match.state, "running", match.deadline)


def test_one_person_plays_in_two_groups(world, game):
    home, users = world.friends(2, title="Home")
    work = world.telegram.add_group("Work", users)
    first, second = game.begin(home, users), game.begin(work, users)

    for match, title in ((first, "Home"), (second, "Work")):
        assert f"{title} · {match.code}" in game.move_button(users[0], match.code)[0].text
    game.move(users[0], first.code)
    assert (game.moves_by_people(first.code), game.moves_by_people(second.code)) == (1, 0)
    world.say(users[0], "/me")
    assert first.code in users[0].last.text and second.code in users[0].last.text


def test_a_flood_of_commands_is_dropped_and_the_match_goes_first(world, game):
    group, users = world.friends(3)
    game.begin(group, users[:2])
    world.enforce_limits()
    world.telegram.clear_calls()
    for _command in range(60):
        users[2].say("/nonsense@sasin_bot", group)
    world.settle()
    game.next_phase(users)
    world.advance(15)

    assert 0 < world.transcript(group).count("I do not know that command") <= 10
    assert game.board(group) and world.match().live
    assert {call.status for call in world.telegram.calls()} == {200}
