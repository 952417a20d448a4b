from django.apps import AppConfig


class PanelConfig(AppConfig):
    name = "adminpanel"

    def ready(self) -> None:
        from adminpanel import forgetting  # noqa: F401
