"""Methods about the bot itself."""

import re

from .. import wire
from ..errors import bad_request
from ..records import Json
from ..world import World
from .access import known_chat
from .params import normalise

_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


def get_me(world: World, params: Json) -> Json:
    return wire.user(world.bot) | {
        "can_join_groups": True,
        "can_read_all_group_messages": not world.privacy,
        "supports_inline_queries": False,
        "has_main_web_app": world.main_web_app is not None,
    }


def set_my_commands(world: World, params: Json) -> bool:
    commands = params.get("commands", [])
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    world.state.commands[_menu_key(world, params)] = [_command(entry) for entry in commands]
    return True


def get_my_commands(world: World, params: Json) -> list[dict[str, str]]:
    return world.state.commands.get(_menu_key(world, params), [])


def delete_my_commands(world: World, params: Json) -> bool:
    world.state.commands.pop(_menu_key(world, params), None)
    return True


def set_my_description(world: World, params: Json) -> bool:
    if len(text := params.get("description", "")) > 512:
        raise bad_request("BOT_DESC_INVALID")
    world.state.descriptions[_language(params)] = text
    return True


def get_my_description(world: World, params: Json) -> Json:
    return {"description": world.state.descriptions.get(_language(params), "")}


def set_my_short_description(world: World, params: Json) -> bool:
    if len(text := params.get("short_description", "")) > 120:
        raise bad_request("BOT_SHARETEXT_INVALID")
    world.state.short_descriptions[_language(params)] = text
    return True


def get_my_short_description(world: World, params: Json) -> Json:
    return {"short_description": world.state.short_descriptions.get(_language(params), "")}


def _command(entry: object) -> dict[str, str]:
    if not isinstance(entry, dict):
        raise bad_request("can't parse BotCommand: expected an Object")
    name = str(entry.get("command", "")).removeprefix("/")
    description = str(entry.get("description", "")).strip()
    if not re.fullmatch(r"[a-z0-9_]{1,32}", name):
        raise bad_request("BOT_COMMAND_INVALID")
    if not 0 < len(description) <= 256:
        raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    return {"command": name, "description": description}


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language


def _menu_key(world: World, params: Json) -> str:
    scope = normalise(params.get("scope", {"type": "default"}))
    kind = scope.get("type")
    parts = [kind]
    if kind in _CHAT_SCOPES:
        parts.append(known_chat(world, scope).id)
        if kind == "chat_member":
            parts.append(scope.get("user_id"))
    elif kind not in _WIDE_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return f"{':'.join(map(str, parts))}/{_language(params)}"
