from django.apps import AppConfig


class PanelConfig(AppConfig):
    name = "adminpanel"

    def ready(self) -> None:
        from adminpanel.forgetting import forget_in_panel
        from gamecore.actions.forgetting import player_forgotten

        player_forgotten.connect(forget_in_panel)
