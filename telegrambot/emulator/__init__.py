"""A local Bot API server, and the people who talk to the bot through it.

See docs/developers/emulator.md.
"""

from .api.server import api_app, serve
from .faults import Fault
from .group import Group
from .playground.app import playground_app
from .records import Button, Call, Entity, Message, Tap
from .telegram import Telegram
from .user import User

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
