"""Chromium for tests marked `browser`: the `browser`, `new_page` and `page` fixtures."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 780}
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@pytest.fixture(scope="module")
def browser():
    """One for each module, since Playwright keeps an event loop running in the test's thread.

    While it does, `asyncio.run` fails there, and Django takes the thread for an async one.
    """
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        pytest.fail("Browser tests need Chromium on PATH", pytrace=False)
    expect.set_options(timeout=15_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Open pages in fresh profiles: `new_page(phone=True, locale="ko-KR", color_scheme="dark")`.

    A script error on any of them fails the test.
    """
    contexts, errors = [], []

    def open_page(*, phone=False, **options):
        defaults = {"viewport": PHONE if phone else DESKTOP, "has_touch": phone, "locale": "en-US"}
        contexts.append(browser.new_context(**defaults | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
