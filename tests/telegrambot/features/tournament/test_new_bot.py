"""A tournament waits for its people when the database moves to another bot."""

from telegrambot.operations import bot_switch
from tests.support.tournament import Cup


def switch(world, cup):
    """The group has the new bot already, and nobody has pressed Start."""
    assert bot_switch.groups_in_play() == [cup.group.id]
    bot_switch.switch(2, [cup.group.id])
    world.telegram.clear_calls()
    world.restart()


def press_start(world, cup):
    for user in cup.users:
        world.say(user, "/start")


def posted(world, cup, words):
    return any(words in call.params["text"] for call in sent_to_group(world, cup))


def sent_to_group(world, cup):
    return world.telegram.calls("sendMessage", chat=cup.group)


def test_time_is_not_called_on_tables_that_wait(world):
    cup = Cup(world, 5).begin()
    switch(world, cup)
    cup.run_out_of_time()
    assert [table.match.status for table in cup.tables] == ["paused"] * 2
    assert posted(world, cup, "Table 2")

    press_start(world, cup)
    world.advance(11)
    assert [table.match.status for table in cup.tables] == ["running"] * 2
    cup.finish_round()
    assert cup.stage == "break"


def test_the_final_waits_for_its_people_to_press_start(world):
    cup = Cup(world, 5).begin()
    cup.finish_round()
    switch(world, cup)
    world.advance(60)
    assert cup.stage == "break"
    assert sent_to_group(world, cup)

    press_start(world, cup)
    world.jump(15 * 60)
    world.settle()
    assert cup.stage == "final"
    assert len(cup.tables[-1].people) == 4
