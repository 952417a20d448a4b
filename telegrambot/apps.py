from django.apps import AppConfig


class BotConfig(AppConfig):
    name = "telegrambot"

    def ready(self) -> None:
        # Any process may erase a person: the worker, and a program that handles no update.
        from telegrambot.operations import forgetting  # noqa: F401
