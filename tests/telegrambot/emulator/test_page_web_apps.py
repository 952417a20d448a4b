"""The playground as the host of a Mini App, in Chromium."""

import json
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route, Router

from telegrambot.emulator import Telegram, playground_app, serve

pytestmark = pytest.mark.browser

ECHO = """<pre></pre><script>
const post = (eventType) => parent.postMessage(JSON.stringify({ eventType }), "*");
addEventListener("message", (event) => document.querySelector("pre").append(event.data));
post("web_app_request_viewport");
</script><button onclick="post('web_app_close')">Done</button>"""


@pytest.mark.parametrize("chat", ["group", "private"])
def test_a_mini_app_opens_over_the_chat_for_one_person(new_page, tmp_path, chat):
    telegram, page = Telegram(), new_page(color_scheme="light")
    play = Mount("/play", playground_app(telegram, tmp_path / "playground.json"))
    with serve(Router([play, Route("/table/", HTMLResponse(ECHO))])) as url:
        page.goto(f"{url}/play/")
        expect(page.get_by_test_id("person")).to_have_count(1)
        ids = {record.type == "private": id for id, record in telegram.state.chats.items()}
        link = {"url": "https://t.me/sasin_bot?startapp=K7"}
        action = link if chat == "group" else {"web_app": {"url": f"{url}/table/"}}
        markup = {"inline_keyboard": [[{"text": "Open", **action}]]}
        message = {"chat_id": ids[chat == "private"], "text": "Hi", "reply_markup": markup}
        api = f"{url}/play/telegram/bot{telegram.token}"
        httpx.post(f"{api}/sendMessage", json=message, trust_env=False).raise_for_status()

        page.get_by_role("button", name="Open", exact=True).click()
        frame = page.get_by_test_id("miniapp-frame")
        heard = frame.content_frame.locator("pre")
        expect(heard).to_contain_text("viewport_changed")
        expect(page.get_by_test_id("miniapp")).to_have_attribute("data-over", chat)
        fragment = dict(parse_qsl(urlsplit(frame.get_attribute("src")).fragment))
        assert json.loads(dict(parse_qsl(fragment["tgWebAppData"]))["user"])["id"] == ids[True]
        assert json.loads(fragment["tgWebAppThemeParams"])["bg_color"] == "#ffffff"
        page.get_by_test_id("theme").click()
        expect(heard).to_contain_text(
            '"theme_changed","eventData":{"theme_params":{"bg_color":"#21'
        )

        page.get_by_test_id("add-person").click()
        page.get_by_test_id("person-name").fill("Bo")
        page.get_by_test_id("person-submit").click()
        expect(frame).to_have_count(0)
        page.get_by_test_id("person").first.click()
        frame.content_frame.get_by_role("button", name="Done").click()
        expect(page.get_by_test_id("miniapp")).to_be_hidden()
