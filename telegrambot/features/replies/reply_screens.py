"""Short replies to commands."""

from markupsafe import escape

from telegrambot.text import _
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.add("answer")
def answer(scene: Scene) -> Screen:
    start = scene.params.get("start")
    button = scene.link(_("Open our private chat"), start) if start else None
    return Screen(escape(scene.params["text"]), [[button]], silent=not scene.private)


@screens.add("who_are_you")
def who_are_you(scene: Scene) -> Screen:
    return Screen(
        _("I cannot see who sent that. Tap the button, and I will do it for you."),
        [[tap(_("🙋 It's me"), "who", scene.params["asked"])]],
        silent=True,
    )


@screens.add("anonymous_admin")
def anonymous_admin(scene: Scene) -> Screen:
    text = _(
        "You are anonymous, so Telegram may not tell me that your taps are an admin's. "
        "If a button refuses you, reply to the menu with that button's words."
    )
    return Screen(text, silent=True)
