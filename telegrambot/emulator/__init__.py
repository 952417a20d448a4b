"""A local Bot API server, and the people who talk to the bot through it. See docs/emulator.md."""

from .actors import Group, User
from .api.server import api_app, serve
from .faults import Fault
from .playground.app import playground_app
from .records import Button, Call, Entity, Message, Tap
from .telegram import Telegram

__all__ = [
    "Button",
    "Call",
    "Entity",
    "Fault",
    "Group",
    "Message",
    "Tap",
    "Telegram",
    "User",
    "api_app",
    "playground_app",
    "serve",
]
