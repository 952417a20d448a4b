"""Where Telegram and its clients are less kind than a bot's author expects."""

import pytest


@pytest.mark.parametrize(("text", "heard"), [("", ["/start a"]), ("Press Start", [])])
def test_a_taps_link_opens_only_if_the_answer_has_no_text(api, ann, text, heard):
    tap = ann.tap(ann.say("a"), data="x")
    api.updates()
    api("answerCallbackQuery", callback_query_id=tap.id, text=text, url="t.me/sasin_bot?start=a")
    ann.follow(tap)
    assert [update["message"]["text"] for update in api.updates()] == heard


def test_a_startgroup_link_adds_the_bot_and_sends_start_too(tg, api, ann):
    group = tg.add_group("Club", [ann], bot=False)
    with pytest.raises(ValueError, match="adds the bot"):
        ann.open("https://t.me/sasin_bot", group)
    ann.open("https://t.me/sasin_bot?startgroup=play", group)
    status, service, command = api.updates()
    assert status["my_chat_member"]["new_chat_member"]["status"] == "member"
    assert service["message"]["new_chat_members"][0]["id"] == tg.bot.id
    assert command["message"]["text"] == "/start@sasin_bot play"


def test_a_link_needs_a_host_with_a_dot(api, ann):
    url = "http://localhost:8000/a"
    keyboard = {"inline_keyboard": [[{"text": "a", "url": url}]]}
    assert "Wrong HTTP URL" in api.refusal(
        "sendMessage", chat_id=ann.id, text="a", reply_markup=keyboard
    )
    api("sendMessage", chat_id=ann.id, text=f'<a href="{url}">a</a> {url}', parse_mode="HTML")
    assert ann.last.entities == ()


def test_language_codes_are_missing_in_groups_and_on_a_first_start(tg, api, bob, club):
    bob.start()
    bob.say("/new@sasin_bot", club)
    bob.tap(bob.say("again"), data="x")
    tg.all_language_codes = True
    bob.say("/new@sasin_bot", club)
    senders = [(u.get("message") or u["callback_query"])["from"] for u in api.updates()]
    assert [user.get("language_code") for user in senders] == [None, None, "ko", "ko", "ko"]


def test_an_anonymous_admin_is_known_only_to_a_bot_that_is_an_admin(api, ann, club):
    ann.say("a", club, anonymous=True)
    assert api("getChatAdministrators", chat_id=club.id) == []
    assert api("getChatMember", chat_id=club.id, user_id=ann.id)["status"] == "left"
    club.promote_bot()
    member = api("getChatMember", chat_id=club.id, user_id=ann.id)
    assert (member["status"], member["is_anonymous"]) == ("creator", True)


def test_monospace_has_no_command_entity(api, ann):
    ann.say("/abort", monospace=True)
    assert api.updates()[0]["message"]["entities"] == [{"type": "code", "offset": 0, "length": 6}]


def test_an_edit_in_the_old_chat_does_not_tell_of_a_migration(tg, api, ann):
    group = tg.add_group("Small", [ann], supergroup=False)
    old = {"chat_id": group.id, "text": "a"}
    sent = api("sendMessage", **old)
    group.migrate()
    assert "can't be edited" in api.refusal("editMessageText", message_id=sent["message_id"], **old)
    assert "upgraded" in api.refusal("sendMessage", **old)


def test_general_can_be_closed(tg, api, ann, bob):
    forum = tg.add_group("Forum", [ann, bob], forum=True)
    forum.close_topic(None)
    assert "TOPIC_CLOSED" in api.refusal("sendMessage", chat_id=forum.id, text="a")
    with pytest.raises(ValueError, match="closed topic"):
        bob.say("a", forum)
    forum.reopen_topic(None)
    assert api("sendMessage", chat_id=forum.id, text="a")["text"] == "a"


def test_a_channels_direct_messages_need_a_topic(tg, api, ann):
    inbox = tg.add_group("News", [ann], direct_messages=True)
    ann.say("/help@sasin_bot", inbox)
    topic = api.updates()[0]["message"]["direct_messages_topic"]["topic_id"]
    assert "must be specified" in api.refusal("sendMessage", chat_id=inbox.id, text="a")
    assert api("sendMessage", chat_id=inbox.id, text="a", direct_messages_topic_id=topic)
