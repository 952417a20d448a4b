"""Short replies to commands."""

from markupsafe import escape

from telegrambot.screens.base import Scene, Screen, screen, tap
from telegrambot.text import _, blocks


@screen("answer")
def answer(scene: Scene) -> Screen:
    start = scene.params.get("start")
    button = scene.link(_("Open our private chat"), start) if start else None
    return Screen(escape(scene.params["text"]), [[button]], silent=not scene.private)


@screen("who_are_you")
def who_are_you(scene: Scene) -> Screen:
    return Screen(
        _("I cannot see who sent that. Tap the button, and I will do it for you."),
        [[tap(_("🙋 It's me"), "who", scene.params["asked"])]],
        silent=True,
    )


@screen("seated")
def seated(scene: Scene) -> Screen:
    return Screen(
        blocks(
            scene.heading(_("✅ You have a seat")),
            _("Go back to the group. Your cards will come here when the match begins."),
        )
    )
