import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from telegrambot.emulator import web_apps

PAGE = "https://app.example.com/table/"


def keyboard(**action):
    return {"inline_keyboard": [[{"text": "Open", **action}]]}


def send(api, chat, **action):
    return api("sendMessage", chat_id=chat.id, text="Hi", reply_markup=keyboard(**action))


def test_a_web_app_button_needs_a_private_chat_also_in_an_edit(api, ann, club):
    markup = keyboard(web_app={"url": PAGE})
    assert send(api, ann, web_app={"url": PAGE})["reply_markup"] == markup
    sent = api("sendMessage", chat_id=club.id, text="Hi")
    for method, more in (
        ("sendMessage", {"text": "Hi"}),
        ("editMessageReplyMarkup", {"message_id": sent["message_id"]}),
    ):
        refusal = api.refusal(method, chat_id=club.id, reply_markup=markup, **more)
        assert "BUTTON_TYPE_INVALID" in refusal


def test_it_needs_https_except_on_a_test_server(api, tg, ann):
    for url, why in (("http://a.example/", "Only HTTPS"), ("https://localhost/", "Wrong HTTP URL")):
        markup = keyboard(web_app={"url": url})
        assert why in api.refusal("sendMessage", chat_id=ann.id, text="Hi", reply_markup=markup)
    tg.test_server = True
    assert send(api, ann, web_app={"url": "http://a.example/"})


def test_a_button_opens_its_page_with_signed_data_in_the_fragment(api, tg, ann):
    ann.rename("안 A/B&c")
    send(api, ann, web_app={"url": PAGE})
    api.updates()
    address = urlsplit(ann.open_web_app(ann.last, "Open").address({"bg_color": "#000000"}))
    fragment = dict(parse_qsl(address.fragment))
    fields = dict(parse_qsl(fragment["tgWebAppData"]))
    assert not address.query and not api.updates()
    assert json.loads(fragment["tgWebAppThemeParams"]) == {"bg_color": "#000000"}
    assert json.loads(fields["user"])["first_name"] == "안 A/B&c"
    assert fields.pop("hash") == web_apps.sign(tg.token, fields) and "signature" in fields


def test_a_link_opens_only_a_main_app_and_does_not_name_the_group(api, tg, bob, club):
    send(api, club, url="https://t.me/sasin_bot?startapp=K7")
    assert not api("getMe")["has_main_web_app"]
    with pytest.raises(ValueError, match="no main Mini App"):
        bob.open_web_app(club.last, "Open")
    tg.main_web_app = PAGE
    launch = bob.open_web_app(club.last, "Open")
    fields = dict(parse_qsl(launch.init_data))
    assert api("getMe")["has_main_web_app"] and launch.url == f"{PAGE}?tgWebAppStartParam=K7"
    assert (fields["start_param"], fields["chat_type"]) == ("K7", "supergroup")
    assert str(club.id) not in launch.init_data and "allows_write_to_pm" not in fields["user"]

    for parameter in ("a:b", "x" * 513):
        send(api, club, url=f"https://t.me/sasin_bot?startapp={parameter}")
        with pytest.raises(ValueError, match="not a link"):
            bob.open_web_app(club.last, "Open")
