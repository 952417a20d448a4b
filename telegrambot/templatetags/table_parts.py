"""`{% control button %}` and `{% controls buttons %}` put a chat's buttons on a live page."""

from collections.abc import Iterable

from django import template
from markupsafe import Markup

from telegrambot.text import plain
from telegrambot.ui import Button

register = template.Library()


@register.simple_tag
def control(button: Button | None) -> Markup:
    if not button:
        return Markup()
    style, text = f"button {button.style or ''}".strip(), plain(button.text)
    if button.url:
        link = Markup('<a class="{}" href="{}" target="_blank" rel="noreferrer">{}</a>')
        return link.format(style, button.url, text)
    return Markup('<button class="{}" data-tap="{}">{}</button>').format(style, button.data, text)


@register.simple_tag
def controls(buttons: Iterable[Button | None]) -> Markup:
    inner = Markup().join(map(control, buttons))
    return Markup('<div class="controls">{}</div>').format(inner) if inner else inner
