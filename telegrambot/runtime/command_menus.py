"""Tells Telegram the bot's description and its command menus, for each scope and language."""

import logging

from django.utils import translation
from telegram import (
    Bot,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError

from gamecore.site.languages import language_names
from telegrambot.features.learning.command_list import ADMINISTERING, HOSTING, IN_PRIVATE, PLAYING
from telegrambot.text import _, plain

logger = logging.getLogger(__name__)

_MENUS = (
    (BotCommandScopeAllPrivateChats(), IN_PRIVATE),
    (BotCommandScopeAllGroupChats(), PLAYING + HOSTING),
    (BotCommandScopeAllChatAdministrators(), PLAYING + HOSTING + ADMINISTERING),
)


async def publish(bot: Bot) -> None:
    """Every command also works without a menu, so a failure only waits for the next start."""
    try:
        for language in language_names():
            with translation.override(language):
                # Telegram takes no region or script here.
                await _publish_in(bot, None if language == "en" else language.partition("-")[0])
    except TelegramError as error:
        logger.warning("The command menus could not be set (%s)", type(error).__name__)


async def _publish_in(bot: Bot, language_code: str | None) -> None:
    for scope, commands in _MENUS:
        menu = [(command.name, plain(_(command.purpose))) for command in commands]
        await bot.set_my_commands(menu, scope, language_code)
    about = plain(_("I host Death Note and Tricks and the Phantom in group chats."))
    await bot.set_my_short_description(about, language_code)
    invitation = plain(_("Press Start to take your seat, or to try a game."))
    await bot.set_my_description(f"{about} {invitation}", language_code)
