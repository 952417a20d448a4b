"""Tells the readers of a model-translated language that it is one."""

from markupsafe import Markup

from telegrambot.text.catalogue import _, current_language

_MODEL_TRANSLATED = ("ja",)


def model_notice() -> Markup | None:
    if current_language() not in _MODEL_TRANSLATED:
        return None
    return _("An AI model made this translation, so some of it may read oddly.")
