"""The playground in Chromium, with a scripted bot behind it."""

import re
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from starlette.routing import Mount, Router

from telegrambot.emulator import Telegram, playground_app, serve
from tests.telegrambot.emulator.scripted_bot import start_scripted_bot

pytestmark = pytest.mark.browser


@contextmanager
def running(state_file, port=0):
    telegram = Telegram()
    with serve(Router([Mount("/play", playground_app(telegram, state_file))]), port) as url:
        start_scripted_bot(f"{url}/play/telegram", telegram.token)
        yield f"{url}/play/"


@pytest.fixture
def address(tmp_path):
    with running(tmp_path / "playground.json") as url:
        yield url


def chats(page):
    return page.get_by_test_id("group-chat"), page.get_by_test_id("private-chat")


def press(chat, label):
    chat.get_by_role("button", name=label, exact=True).last.click()


def write(chat, text):
    chat.get_by_test_id("composer").fill(text)
    chat.get_by_test_id("composer").press("Enter")


def add_person(page, name):
    page.get_by_test_id("add-person").click()
    page.get_by_test_id("person-name").fill(name)
    page.get_by_test_id("person-submit").click()
    expect(page.get_by_role("button", name=name, pressed=True)).to_be_visible()


def test_a_bot_that_has_left_can_be_added_again(page, address):
    page.goto(address)
    group, private = chats(page)
    write(private, "/invite")
    press(private, "Add me")
    expect(page.get_by_test_id("toast")).to_contain_text("already in it")
    write(group, "/leave")
    expect(group).to_contain_text("Sasin left the group")
    press(private, "Add me")
    expect(group.get_by_text("Welcome.")).to_have_count(2)


def test_a_japanese_person_gets_japanese_countdowns_and_line_breaks(page, address):
    page.goto(address)
    group, private = chats(page)
    write(private, "/invite")
    write(private, "안녕하세요")
    expect(private.get_by_text("グループで")).to_have_css("word-break", "normal")
    expect(private.get_by_text("안녕하세요")).to_have_css("word-break", "keep-all")
    press(group, "Death Note")
    page.get_by_test_id("add-person").click()
    page.get_by_test_id("person-name").fill("さくら")
    page.get_by_role("combobox").select_option("ja")
    page.get_by_test_id("person-submit").click()
    expect(group.get_by_test_id("time")).to_have_text(re.compile(r"\d+ ?秒後"))


def test_buttons_toasts_alerts_and_links(page, address):
    page.goto(address)
    group, private = chats(page)
    expect(private).to_contain_text("Hello, Alex.")
    press(group, "Death Note")
    expect(group.get_by_test_id("pinned")).to_contain_text("Lobby K7")
    countdown = group.get_by_test_id("time")
    expect(countdown).to_have_text(re.compile(r"in \d+ seconds"))
    expect(countdown).not_to_have_text(countdown.inner_text())

    press(group, "Join")
    expect(page.get_by_test_id("toast")).to_have_text("You are in")
    expect(group.get_by_test_id("message").last).to_contain_text("Seated: Alex")
    expect(group.get_by_role("button", name="Join")).to_be_focused()
    press(group, "Begin")
    expect(page.get_by_role("alertdialog")).to_contain_text("Four <b>players</b> are needed")
    press(page, "OK")

    press(group, "Peek")
    expect(private.get_by_test_id("photo-spoiler")).to_be_visible()
    expect(private.get_by_text("Kira")).to_be_hidden()
    private.get_by_test_id("reply").last.click()
    expect(private.get_by_test_id("replying")).to_contain_text("You are ▒▒▒")
    private.get_by_test_id("spoiler").press("Enter")
    expect(private.get_by_text("Kira")).to_be_visible()
    expect(private.get_by_role("img", name="Photo")).to_have_js_property("naturalWidth", 600)


def test_commands_replies_and_quotes(page, address):
    page.goto(address)
    group, private = chats(page)
    group.get_by_test_id("command-menu").click()
    group.get_by_role("menuitem", name="/story").click()
    expect(group).to_contain_text("/story@sasin_bot")
    quote = group.get_by_test_id("expandable")
    collapsed = quote.bounding_box()["height"]
    quote.click()
    assert quote.bounding_box()["height"] > 2 * collapsed

    private.get_by_test_id("composer").fill("/na")
    expect(private.get_by_role("menuitem")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(private.get_by_placeholder("A name")).to_be_visible()
    write(private, "Ryuk")
    expect(private).to_contain_text("Ryuk answers Which name?")
    expect(private.get_by_test_id("replying")).to_be_hidden()


def test_people_have_their_own_chats_and_their_text_stays_text(page, address):
    name = "<img src=x onerror=alert(1)>"
    page.goto(address)
    group, private = chats(page)
    expect(private).to_contain_text("Hello, Alex.")
    add_person(page, name)
    expect(private).not_to_contain_text("Alex")
    private.get_by_test_id("start").click()
    expect(private).to_contain_text(f"Hello, {name}.")
    write(group, "<b>hi</b> &amp;")

    page.get_by_test_id("person").first.click()
    expect(private).to_contain_text("Hello, Alex.")
    expect(group.get_by_test_id("text").last).to_have_text("<b>hi</b> &amp;")
    expect(group.get_by_test_id("message").last).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_nothing_of_one_persons_is_left_for_the_next(page, address):
    page.goto(address)
    group, private = chats(page)
    add_person(page, "Bo")
    private.get_by_test_id("start").click()
    expect(private).to_contain_text("Hello, Bo.")
    press(group, "Death Note")
    press(group, "Peek")
    private.get_by_test_id("spoiler").click()
    for chat in (group, private):
        chat.get_by_test_id("reply").last.click()
        chat.get_by_test_id("composer").fill("I am Kira")
    press(group, "Join")
    expect(page.get_by_test_id("toast")).to_have_text("You are in")
    press(group, "Begin")
    expect(page.get_by_role("alertdialog")).to_be_visible()

    page.get_by_test_id("person").first.dispatch_event("click")
    expect(private).to_contain_text("Hello, Alex.")
    assert page.get_by_test_id("toast").text_content() == ""
    expect(page.get_by_role("alertdialog")).to_be_hidden()
    for chat in (group, private):
        expect(chat.get_by_test_id("composer")).to_have_value("")
        expect(chat.get_by_test_id("replying")).to_be_hidden()

    page.get_by_test_id("person").last.click()
    expect(private.get_by_test_id("composer")).to_have_value("I am Kira")
    expect(private.get_by_test_id("replying")).to_be_visible()
    expect(private.get_by_test_id("revealed")).to_have_count(0)


def test_a_newcomer_follows_links_as_on_a_real_phone(new_page, address):
    page = new_page(phone=True)
    page.goto(address)
    group, private = chats(page)
    add_person(page, "Bo")
    press(group, "Death Note")
    press(group, "Advice")
    expect(page.get_by_test_id("toast")).to_have_text("Press Start")
    expect(private).to_be_hidden()

    press(group, "Peek")
    private.get_by_test_id("start").click()
    expect(private.get_by_test_id("photo-spoiler")).to_be_visible()
    write(private, "/back")
    press(private, "To the group")
    expect(group).to_be_visible()
    expect(private).to_be_hidden()


def test_a_korean_phone(new_page, address):
    page = new_page(phone=True, locale="ko-KR")
    page.goto(address)
    group, private = chats(page)
    expect(page.get_by_test_id("hint")).to_contain_text("데스노트")
    expect(private).to_be_hidden()
    badge = page.get_by_test_id("tab-private").get_by_test_id("unread")
    expect(badge).to_have_text("1")

    press(group, "My card")
    expect(private.get_by_test_id("photo-spoiler")).to_be_in_viewport()
    expect(private).to_contain_text("Hello, 하늘.")
    expect(group).to_be_hidden()
    expect(badge).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_test_id("language").click()
    page.reload()
    expect(page.get_by_test_id("hint")).to_contain_text("Death Note")


@pytest.mark.parametrize("reading_back", [False, True])
def test_a_chat_follows_its_end_until_the_reader_scrolls_up(page, tmp_path, reading_back):
    """Even when one message goes as another comes, so that the chat's height stays the same."""
    telegram = Telegram()
    with serve(Router([Mount("/play", playground_app(telegram, tmp_path / "state.json"))])) as url:
        bot = start_scripted_bot(f"{url}/play/telegram", telegram.token)
        page.goto(f"{url}/play/")
        group, _ = chats(page)
        expect(group).to_contain_text("Welcome")
        chat = page.request.get(f"{url}/play/api/view").json()["group"]["id"]
        first, *_ = [bot.send(chat, f"Board {n}\n.\n.\n.") for n in range(10, 30)]
        expect(group.get_by_text("Board 29")).to_be_in_viewport()
        if reading_back:
            group.get_by_text("Board 20").scroll_into_view_if_needed()

        held = []
        page.route("**/api/view*", lambda route: held.append(route), times=1)
        while not held:
            page.wait_for_timeout(100)
        bot.call("deleteMessage", chat_id=chat, message_id=first["message_id"])
        bot.send(chat, "Board 30\n.\n.\n.")
        held[0].continue_()
        expect(group).to_contain_text("Board 30")
        page.wait_for_timeout(300)  # Scroll events come with the next frame.
        bot.send(chat, "The result")
        expect(group).to_contain_text("The result")
        expect(group.get_by_text("Board 20" if reading_back else "The result")).to_be_in_viewport()


def test_the_page_carries_on_after_a_restart(page, tmp_path):
    group, private = chats(page)
    with running(tmp_path / "world.json") as url:
        page.goto(url)
        press(group, "Death Note")
        press(group, "My card")
        expect(private.get_by_test_id("photo-spoiler")).to_be_visible()
    expect(page.get_by_test_id("offline")).to_be_visible()
    with running(tmp_path / "world.json", int(re.search(r":(\d+)/", url)[1])):
        expect(page.get_by_test_id("offline")).to_be_hidden()
        press(group, "Join")
        expect(group).to_contain_text("Seated: Alex")


@pytest.mark.parametrize(("scheme", "phone"), [("light", False), ("dark", True)])
def test_it_is_accessible(new_page, address, scheme, phone):
    page = new_page(phone=phone, color_scheme=scheme, reduced_motion="reduce")
    page.goto(address)
    group, private = chats(page)
    press(group, "Death Note")
    write(group, "/story")
    expect(group.get_by_test_id("expandable")).to_be_visible()
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    press(group, "My card")
    expect(private.get_by_test_id("spoiler")).to_be_visible()
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
