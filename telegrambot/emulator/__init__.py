"""A local Bot API server, and the people who talk to the bot through it.

See docs/developers/emulator.md.
"""

from telegrambot.emulator.api.server import api_app, serve
from telegrambot.emulator.faults import Fault
from telegrambot.emulator.group import Group
from telegrambot.emulator.playground.app import playground_app
from telegrambot.emulator.records import Button, Call, Entity, Message, Tap
from telegrambot.emulator.telegram import Telegram
from telegrambot.emulator.user import User
from telegrambot.emulator.web_apps import Launch
