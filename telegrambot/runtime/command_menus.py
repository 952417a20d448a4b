"""Tells Telegram the bot's description and its command menus, for each scope and language."""

import logging

import telegram
from django.utils import translation
from telegram.error import TelegramError

from gamecore.site.languages import language_names, listed_language
from telegrambot.features.learning import command_list
from telegrambot.text import _, in_a_line, plain

logger = logging.getLogger(__name__)


async def publish(bot: telegram.Bot) -> None:
    """Every command also works without a menu, so a failure only waits for the next start."""
    try:
        # Telegram takes only two letters here, with no region or script.
        for code in dict.fromkeys(language.partition("-")[0] for language in language_names()):
            if len(code) == 2:
                with translation.override(listed_language(code)):
                    await _publish_in(bot, None if code == "en" else code)
    except TelegramError as error:
        logger.warning("The command menus could not be set (%s)", type(error).__name__)


async def _publish_in(bot: telegram.Bot, language_code: str | None) -> None:
    in_groups = [*command_list.for_players(), *command_list.FOR_HOSTS]
    for scope, commands in (
        (telegram.BotCommandScopeAllPrivateChats(), command_list.in_private()),
        (telegram.BotCommandScopeAllGroupChats(), in_groups),
        (telegram.BotCommandScopeAllChatAdministrators(), [*in_groups, *command_list.FOR_ADMINS]),
    ):
        menu = [(command.name, plain(_(command.purpose))) for command in commands]
        await bot.set_my_commands(menu, scope, language_code)
    about = plain(_("I host Death Note and Tricks and the Phantom in group chats."))
    await bot.set_my_short_description(about, language_code)
    invitation = plain(_("Press Start to take your seat, or to try a game."))
    await bot.set_my_description(plain(in_a_line(about, invitation)), language_code)
