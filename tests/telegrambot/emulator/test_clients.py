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
