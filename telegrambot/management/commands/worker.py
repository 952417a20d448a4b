from telegrambot.runtime.commands import PartCommand


class Command(PartCommand):
    help = "Run a Celery worker, which fires the timers. Start as many as you like."
    part = "worker"
