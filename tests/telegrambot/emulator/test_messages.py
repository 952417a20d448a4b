"""What the bot may send, edit and answer, and the words in which it is refused."""

import pytest
import time_machine

from tests.telegrambot.emulator.scripted_bot import key, keys


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"text": ""}, "message text is empty"),
        ({"text": "<b> </b>", "parse_mode": "HTML"}, "text must be non-empty"),
        ({"text": "가" * 4097}, "message is too long"),
        ({"parse_mode": "Markdown"}, "unsupported parse_mode"),
        ({"chat_id": 12345}, "chat not found"),
        ({"reply_markup": keys([key("a", "가" * 22)])}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keys([key("a", "a")] * 9)}, "reply markup is too long"),
        ({"reply_markup": keys(*[[key("a", "a")]] * 101)}, "reply markup is too long"),
        ({"reply_markup": keys([key("a", "a", "pink")])}, "Invalid button style"),
        ({"reply_markup": keys([{"text": "a"}])}, "Text buttons are unallowed"),
        ({"reply_markup": keys([{"text": "a", "url": "javascript:x"}])}, "Wrong HTTP URL"),
        ({"reply_markup": "{"}, "can't parse reply keyboard markup"),
        ({"reply_parameters": {"message_id": 9}}, "message to be replied not found"),
        ({"message_thread_id": 1}, "message thread not found"),
    ],
)
def test_a_bad_send_is_refused_and_leaves_nothing(api, club, params, reason):
    assert reason in api.refusal("sendMessage", **{"chat_id": club.id, "text": "a"} | params)
    assert club.messages == []


def test_length_counts_characters_after_parsing(api, ann):
    source = f"<b>{'🍎' * 4095}&amp;</b>"
    api("sendMessage", chat_id=ann.id, text=source, parse_mode="HTML", disable_notification=True)
    assert (ann.last.html, ann.last.silent) == (source, True)
    assert ann.last.covered("bold") == ["🍎" * 4095 + "&"]


def test_private_chats_open_with_start_and_close_with_a_block(api, bob):
    send = {"chat_id": bob.id, "text": "a"}
    assert "can't initiate conversation" in api.refusal("sendMessage", **send)
    bob.open("https://t.me/Sasin_Bot?start=join_7")
    api("sendMessage", **send)
    bob.block()
    assert api.refusal("sendMessage", **send) == "Forbidden: bot was blocked by the user"
    started, blocked = api.updates()
    assert started["message"]["text"] == "/start join_7"
    assert blocked["my_chat_member"]["new_chat_member"]["status"] == "kicked"
    bob.unblock()
    api("sendMessage", **send)
    bob.delete_account()
    assert api.refusal("sendMessage", **send) == "Forbidden: user is deactivated"


@pytest.mark.parametrize(
    ("mishap", "description"),
    [
        (lambda g: g.remove_bot(), "Forbidden: bot was kicked from the supergroup chat"),
        (
            lambda g: g.remove_bot(ban=False),
            "Forbidden: bot is not a member of the supergroup chat",
        ),
        (lambda g: g.delete(), "Forbidden: the group chat was deleted"),
        (
            lambda g: g.mute_bot(),
            "Bad Request: not enough rights to send text messages to the chat",
        ),
    ],
)
def test_a_group_can_shut_the_bot_out(api, club, mishap, description):
    mishap(club)
    assert api.refusal("sendMessage", chat_id=club.id, text="a") == description


def test_photos(api, club, picture):
    def upload(content, **fields):
        fields["chat_id"] = club.id
        return api.client.post("sendPhoto", data=fields, files={"photo": content}).json()

    (size,) = upload(picture(90, 30, "JPEG"))["result"]["photo"]
    assert (size["width"], size["height"]) == (90, 30)
    assert "IMAGE_PROCESS_FAILED" in upload(b"\xff\xd8 not a picture")["description"]
    assert "PHOTO_INVALID_DIMENSIONS" in upload(picture(210, 10))["description"]
    assert "caption is too long" in upload(picture(), caption="a" * 1025)["description"]
    assert "wrong file identifier" in api.refusal("sendPhoto", chat_id=club.id, photo="made-up")

    card = {"chat_id": club.id, "message_id": club.last.id}
    assert "no text in the message" in api.refusal("editMessageText", **card, text="a")
    assert api("editMessageCaption", **card, caption="a")["caption"] == "a"
    club.forbid_photos()
    assert "rights to send photos" in upload(picture())["description"]
    api("sendMessage", chat_id=club.id, text="words still pass")


def test_edits(api, ann, club):
    api("sendMessage", chat_id=club.id, text="a", reply_markup=keys([key("Go", "go")]))
    first = club.last
    board = {"chat_id": club.id, "message_id": first.id}
    same = {"text": " a ", "reply_markup": keys([key("Go", "go")])}
    assert "message is not modified" in api.refusal("editMessageText", **board, **same)
    api("editMessageReplyMarkup", **board)
    assert (first.labels, club.last.labels, club.last.edits) == (["Go"], [], 1)

    foreign = {"chat_id": club.id, "message_id": ann.say("mine", club).id}
    assert "can't be edited" in api.refusal("editMessageText", **foreign, text="b")
    ann.delete(first)
    assert "message to edit not found" in api.refusal("editMessageText", **board, text="b")


def test_an_old_message_can_be_edited_but_not_deleted(api, ann):
    with time_machine.travel(1e9, tick=False) as clock:
        one, two = (api("sendMessage", chat_id=ann.id, text=t)["message_id"] for t in "ab")
        clock.shift(48 * 3600)
        api("deleteMessage", chat_id=ann.id, message_id=one)
        clock.shift(1)
        assert "can't be deleted" in api.refusal("deleteMessage", chat_id=ann.id, message_id=two)
        api("editMessageText", chat_id=ann.id, message_id=two, text="c")
    assert [message.text for message in ann.messages] == ["c"]


def test_pinning_needs_the_right(api, club):
    api("sendMessage", chat_id=club.id, text="board")
    board = {"chat_id": club.id, "message_id": club.last.id}
    assert "manage pinned messages" in api.refusal("pinChatMessage", **board)
    club.promote_bot(can_pin=False)
    assert "manage pinned messages" in api.refusal("pinChatMessage", **board)
    club.promote_bot()
    api("pinChatMessage", **board)
    assert api("getChat", chat_id=club.id)["pinned_message"]["text"] == "board"
    api("unpinChatMessage", **board)
    assert club.pinned == []


def test_a_tap_is_answered_once_briefly_and_soon(api, ann):
    api("sendMessage", chat_id=ann.id, text="a", reply_markup=keys([key("Go", "go")]))
    with time_machine.travel(2e9, tick=False) as clock:
        tap, late = ann.tap(ann.last, "Go"), ann.tap(ann.last, data="made up")
        assert [u["callback_query"]["data"] for u in api.updates()] == ["go", "made up"]
        method, query = "answerCallbackQuery", {"callback_query_id": tap.id}
        assert "MESSAGE_TOO_LONG" in api.refusal(method, **query, text="a" * 201)
        assert "URL_INVALID" in api.refusal(method, **query, url="https://t.me/sasin_bot?start=가")
        api(method, **query, url="t.me/sasin_bot?start=a")
        assert "query is too old" in api.refusal(method, **query)
        clock.shift(16)
        assert "query is too old" in api.refusal(method, callback_query_id=late.id)
    assert (tap.url, late.answered) == ("t.me/sasin_bot?start=a", False)


def test_topics(tg, api, ann):
    forum = tg.add_group("Forum", [ann], forum=True)
    topic = forum.add_topic("Games")
    send = {"chat_id": forum.id, "text": "a", "message_thread_id": topic}
    assert api("sendMessage", **send)["is_topic_message"]
    forum.close_topic(topic)
    assert api.refusal("sendMessage", **send) == "Bad Request: TOPIC_CLOSED"
    forum.reopen_topic(topic)
    api("sendMessage", **send)
    assert forum.last.topic == topic
    forum.delete_topic(topic)
    assert api.refusal("sendMessage", **send) == "Bad Request: message thread not found"
    assert forum.messages == []


def test_members(api, ann, bob, club):
    def status(user):
        return api("getChatMember", chat_id=club.id, user_id=user.id)["status"]

    club.promote(bob)
    assert (status(ann), status(bob)) == ("creator", "administrator")
    bob.leave(club)
    assert status(bob) == "left"
    club.hide_members()
    assert "CHAT_ADMIN_REQUIRED" in api.refusal("getChatMember", chat_id=club.id, user_id=bob.id)
    api("leaveChat", chat_id=club.id)
    assert not club.has_bot


def test_the_narrowest_command_menu_wins(tg, api, ann, bob, club):
    def offer(name, **where):
        api("setMyCommands", commands=[{"command": name, "description": "d"}], **where)

    def menus():
        views = (ann, None), (ann, club), (bob, club)
        return [tg.command_menu(*view)[0]["command"] for view in views]

    offer("any")
    offer("korean", scope={"type": "all_group_chats"}, language_code="ko")
    offer("admin", scope={"type": "all_chat_administrators"})
    assert menus() == ["any", "admin", "korean"]
    api("deleteMyCommands", scope={"type": "all_chat_administrators"})
    assert menus() == ["any", "any", "korean"]
    bad = [{"command": "시작", "description": "d"}]
    assert "BOT_COMMAND_INVALID" in api.refusal("setMyCommands", commands=bad)
    assert "INVALID" in api.refusal("setMyShortDescription", short_description="a" * 121)


def test_wrong_tokens_methods_and_bodies(api):
    assert api.refusal(str(api.client.base_url.join("/bot1:wrong/getMe"))) == "Unauthorized"
    assert api.refusal("sendDice") == "Not Found"
    for kind in ("application/json", "multipart/form-data", "application/x-www-form-urlencoded"):
        response = api.client.post("getMe", content=b"\xff[", headers={"content-type": kind})
        assert response.status_code == 400
    assert api("GETME")["is_bot"]
