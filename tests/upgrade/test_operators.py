"""An operator's decisions hold after an upgrade."""

from gamecore.models import Match
from telegrambot import tasks
from tests.upgrade.release import after_the_first


@after_the_first
def test_a_block_holds_and_a_waiting_announcement_is_sent_once(release, world):
    blocked, quiet = release.group("blocked"), release.group("quiet")
    world.say(blocked.people[0], "/new", blocked.chat)
    assert not Match.objects.filter(room__chat_id=blocked.chat.id).exists()

    tasks.send_broadcasts()
    world.settle()
    assert not quiet.chat.find("9時に更新します")
    world.jump(3600)
    tasks.send_broadcasts()
    world.settle()
    assert quiet.chat.find("9時に更新します")
    earlier = release.group("finished").chat.bot_messages
    assert sum("Upgrade at <nine>" in message.text for message in earlier) == 1
