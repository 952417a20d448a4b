"""The yardstick: a bare python-telegram-bot handler that answers a tap and stores nothing."""

import os
from typing import Any

from telegram import Update
from telegram.ext import Application, CallbackQueryHandler
from telegram.request import HTTPXRequest

CONNECTIONS = 4


async def answer(update: Update, context: Any) -> None:
    assert update.callback_query is not None
    await update.callback_query.answer("Written.")


async def announce(application: Any) -> None:
    print("The baseline process is ready", flush=True)


def main() -> None:
    local = {"trust_env": False}
    application = (
        Application.builder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['TELEGRAM_API_URL']}/bot")
        .request(HTTPXRequest(CONNECTIONS, httpx_kwargs=local))
        .get_updates_request(HTTPXRequest(1, httpx_kwargs=local))
        .concurrent_updates(CONNECTIONS)
        .post_init(announce)
        .build()
    )
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()


if __name__ == "__main__":
    main()
