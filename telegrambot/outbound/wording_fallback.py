"""Draws a message again in Sasin's own words, if the operator's would keep it from arriving."""

import logging
from collections.abc import Callable

from gamecore.db.transaction import DATABASE_OUTAGE
from telegrambot.models import Outgoing
from telegrambot.text import plain
from telegrambot.text.catalogue import has_drop_in, own_wording
from telegrambot.text.markup import fits_a_caption, fits_a_message, pages
from telegrambot.ui import Screen

logger = logging.getLogger(__name__)


def applies(row: Outgoing, language: str) -> bool:
    """Whether it is drawn from the operator's catalogues first."""
    return has_drop_in(language) and not row.own_wording


def drawn(row: Outgoing, language: str, draw: Callable[[], Screen | None]) -> Screen | None:
    if applies(row, language):
        try:
            screen = draw()
        except DATABASE_OUTAGE:
            raise
        except Exception as error:
            fault = type(error).__name__
        else:
            if screen is None or not (fault := _fault(row, screen, draw)):
                return screen
        report(row, language, fault)
    with own_wording():
        return draw()


def report(row: Outgoing, language: str, fault: str) -> None:
    # Neither the screen's name nor its text, since either could tell whose it is.
    logger.warning(
        "Message %s goes without the data folder's catalogues for %s: %s", row.pk, language, fault
    )


def _fault(row: Outgoing, screen: Screen, draw: Callable[[], Screen | None]) -> str:
    is_caption = row.has_picture if row.message_id else screen.picture and not row.without_picture
    if is_caption and not fits_a_caption(screen.text):
        return "it is too long for a caption"
    parts = pages(screen.text)
    if not all(map(fits_a_message, parts)):
        return "it is too long for a message"
    if len(parts) > 1 and (row.slot or row.message_id):
        # An edit reaches only one part.
        with own_wording():
            ours = draw()
        if ours and len(pages(ours.text)) < len(parts):
            return "it is too long for a message that is edited"
    labels = (button.text for buttons in screen.buttons for button in buttons if button)
    return "" if all(plain(label).strip() for label in labels) else "a button is blank"
