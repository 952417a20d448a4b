from importlib import import_module

from django.apps import AppConfig


class PanelConfig(AppConfig):
    name = "adminpanel"

    def ready(self) -> None:
        import_module("adminpanel.forgetting")
