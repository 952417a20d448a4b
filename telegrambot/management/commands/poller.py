from telegrambot.runtime.commands import PartCommand


class Command(PartCommand):
    help = "Poll Telegram for updates, unless the webhook is on. Further copies stand by."
    part = "poller"
