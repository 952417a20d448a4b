from telegrambot.runtime.commands import PartCommand


class Command(PartCommand):
    help = "Run Celery beat, which schedules the sweeps and the pruning. One is enough."
    part = "beat"
