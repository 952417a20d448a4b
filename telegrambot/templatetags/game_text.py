"""`{% text "Turn {turn}" turn=3 %}` translates through the bot's catalogues, as `_` does."""

from django import template

from telegrambot.text import comma, model_notice, plain_text

register = template.Library()
register.simple_tag(plain_text, name="text")
register.simple_tag(comma)
register.simple_tag(model_notice)
