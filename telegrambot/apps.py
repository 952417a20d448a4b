from importlib import import_module

from django.apps import AppConfig


class BotConfig(AppConfig):
    name = "telegrambot"

    def ready(self) -> None:
        # Any process may erase a person: the worker, and a program that handles no update.
        import_module("telegrambot.forgetting")
