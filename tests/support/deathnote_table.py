"""Death Note's seats at the live table."""

import html
import re


def tap_seat(page, seat, label):
    """For the `tables` fixture: a button on that seat's sheet, as the page's script sends it."""
    found = re.findall(r'data-at-seat="([^"]*)"[^>]*>(.*?)</button>', page.html)
    taps = [tap for tap, text in found if label in html.unescape(text)]
    assert taps, f"No {label!r} among {found}"
    return page.post(f"{taps[0]}:{seat}")


def open_seat(page, name):
    """In Chromium. A sheet ignores taps for a moment after it rises."""
    page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_timeout(500)
