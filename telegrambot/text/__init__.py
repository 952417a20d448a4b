"""Words for players. Text is Telegram HTML held in `Markup`, which escapes any plain string."""

from markupsafe import Markup

from telegrambot.text.catalogue import N_, _, current_language, ngettext, plain_text
from telegrambot.text.joining import comma, in_a_line, listed
from telegrambot.text.markup import (
    blocks,
    bold,
    dotted,
    italic,
    lines,
    mention,
    plain,
    quote,
    spoiler,
    without_emoji,
)
from telegrambot.text.model_notice import model_notice
from telegrambot.text.moments import countdown, duration, local_moment, moment, with_zone
