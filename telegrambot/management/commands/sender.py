from telegrambot.runtime.commands import PartCommand


class Command(PartCommand):
    help = "Send the outbox's messages. Further copies stand by."
    part = "sender"
