from gamecore.db.transaction import writing
from telegrambot.features.replies import reply_screens
from telegrambot.outbound import outbox


def test_deleting_takes_no_turn_of_the_overall_rate_but_sending_does(world):
    users = [world.telegram.add_user(f"P{n}", started=True) for n in range(6)]

    def greet_everybody():
        with writing():
            for user in users:
                outbox.to_chat(user.id, reply_screens.answer, {"text": "Hello"}, slot="greeting")
        world.settle()
        return sum(bool(user.bot_messages) for user in users)

    assert greet_everybody() == 6
    world.enforce_limits()
    with writing():
        for user in users:
            outbox.remove(user.id, "greeting")
    world.settle()
    assert not any(user.bot_messages for user in users)
    assert 0 < greet_everybody() < 6
