"""Where updates come from: polling or the webhook. The choice is a row that all processes follow.

Neither switch drops what Telegram holds, and an update that comes both ways is known by its id.
"""

import hmac

from django.conf import settings
from telegram import Bot

from gamecore.db.transaction import writing
from telegrambot.inbound.dispatcher import ALLOWED_UPDATES
from telegrambot.models import Installation

WEBHOOK_PATH = "/telegram/webhook"
NO_PUBLIC_URL = (
    "The webhook needs SASIN_PUBLIC_URL, such as https://sasin.example.com. "
    "Set it, or poll instead: sasin webhook off"
)


def uses_webhook() -> bool:
    return Installation.objects.filter(webhook=True).exists()


def choose(*, webhook: bool) -> None:
    with writing():
        Installation.objects.update(webhook=webhook)


def webhook_url() -> str:
    return settings.SASIN_PUBLIC_URL and settings.SASIN_PUBLIC_URL + WEBHOOK_PATH


def webhook_secret(token: str) -> str:
    """Made from the token, so that every process knows it and a new token replaces it."""
    return hmac.new(token.encode(), b"sasin.webhook", "sha256").hexdigest()


async def set_webhook(bot: Bot) -> None:
    await bot.set_webhook(
        webhook_url(), allowed_updates=ALLOWED_UPDATES, secret_token=webhook_secret(bot.token)
    )
