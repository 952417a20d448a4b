"""An unchanged python-telegram-bot understands everything that the emulator says."""

import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats, Update
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram.error import ChatMigrated, NetworkError, RetryAfter, TimedOut


def test_a_conversation(tg, ann, club, with_bot, picture):
    async def script(bot):
        assert bot.username == tg.bot_username
        ann.say("/new@sasin_bot 3분", club)
        (command,) = await bot.get_updates(timeout=5)
        assert command.message.parse_entities() == {command.message.entities[0]: "/new@sasin_bot"}

        keys = Keys([[Key("Join", callback_data="j", style="success")]])
        text = (
            f'🍎 <a href="tg://user?id={ann.id}">Ann</a> <tg-time unix="99" format="r">x</tg-time>'
        )
        lobby = await command.message.reply_html(text, reply_markup=keys, protect_content=True)
        assert lobby.entities[0].user.id == ann.id
        assert lobby.reply_markup == keys
        assert (club.last.text, club.last.protect_content) == ("🍎 Ann x", True)

        tap = ann.tap(club.last, "Join")
        (update,) = await bot.get_updates(offset=command.update_id + 1, timeout=5)
        await update.callback_query.answer("Seated", show_alert=True)
        assert (tap.wait().text, tap.alert) == ("Seated", True)
        await update.callback_query.edit_message_text("Full")
        assert (club.last.text, club.last.edits, club.last.buttons) == ("Full", 1, [])

        card = await bot.send_photo(ann.id, picture(), caption="카드", has_spoiler=True)
        await bot.send_photo(ann.id, card.photo[-1].file_id)
        first, second = ann.bot_messages
        assert (first.text, first.has_spoiler, first.photo) == ("카드", True, second.photo)
        assert tg.photos[first.photo].content == picture()

        scope = BotCommandScopeAllGroupChats()
        await bot.set_my_commands([("new", "Open a lobby")], scope)
        assert await bot.get_my_commands(scope) == (BotCommand("new", "Open a lobby"),)
        assert (await bot.get_chat(club.id)).title == "Club"
        assert [a.user.id for a in await bot.get_chat_administrators(club.id)] == [ann.id]

    with_bot(script)


def test_every_kind_of_update_parses(tg, ann, bob, with_bot):
    async def script(bot):
        await bot.get_updates(allowed_updates=Update.ALL_TYPES)
        forum = tg.add_group("Forum", [ann], forum=True, bot=False)
        forum.add_bot(admin=True)
        bob.join(forum)
        topic = forum.add_topic("Games")
        bob.edit(bob.say("hi", forum, topic=topic), "ho")
        bob.send_sticker(forum)
        ann.say("who", forum, anonymous=True)
        forum.close_topic(topic)
        forum.kick(bob)
        forum.mute_bot()
        forum.remove_bot()
        updates = await bot.get_updates()
        mine = [u.my_chat_member.new_chat_member.status for u in updates if u.my_chat_member]
        others = [u.chat_member.new_chat_member.status for u in updates if u.chat_member]
        assert (mine, others) == (["administrator", "restricted", "kicked"], ["member", "kicked"])
        assert [u.edited_message.text for u in updates if u.edited_message] == ["ho"]
        assert any(u.message.sticker for u in updates if u.message)
        assert any(u.message.forum_topic_closed for u in updates if u.message)

    with_bot(script)


def test_faults_become_the_librarys_errors(tg, ann, with_bot, caplog):
    async def script(bot):
        tg.faults.flood(7, times=1)
        with pytest.raises(RetryAfter, match="7"):
            await bot.send_message(ann.id, "flooded")
        tg.faults.error(502, times=1)
        with pytest.raises(NetworkError, match="Bad Gateway"):
            await bot.send_message(ann.id, "refused")
        tg.faults.drop(times=1)
        with pytest.raises(NetworkError, match="disconnected"):
            await bot.send_message(ann.id, "dropped")
        tg.faults.timeout(times=1)
        with pytest.raises(TimedOut):
            await bot.send_message(ann.id, "timed out", read_timeout=0.05)
        tg.wait_for(lambda: ann.find("timed out"))
        assert [message.text for message in ann.messages] == ["dropped", "timed out"]

        group = tg.add_group("Small", [ann], supergroup=False)
        group.migrate()
        with pytest.raises(ChatMigrated) as moved:
            await bot.send_message(group.old_id, "hello")
        assert moved.value.new_chat_id == group.id

    with_bot(script)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
