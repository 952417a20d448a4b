"""Short replies to commands."""

from markupsafe import escape

from gamecore.models import Match
from telegrambot.screens.base import Scene, Screen, screen, tap
from telegrambot.screens.refusals import reasons
from telegrambot.text import N_, _, blocks

reasons(
    admin_unseen=N_(
        "Telegram does not list you among the admins. If you are an anonymous one, make me an "
        "admin too, or turn off Remain Anonymous for a moment."
    ),
    several_buttons=N_("That fits several buttons. Reply with all the words of one."),
)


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


@screen("anonymous_admin")
def anonymous_admin(scene: Scene) -> Screen:
    text = _(
        "You are anonymous, so Telegram may not tell me that your taps are an admin's. "
        "If a button refuses you, reply to the menu with that button's words."
    )
    return Screen(text, silent=True)


@screen("seated", perishable=True)
def seated(scene: Scene) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY or scene.own_seat is None:
        return None
    return Screen(
        blocks(
            scene.heading(_("✅ You have a seat")),
            _("Go back to the group. Your cards will come here when the match begins."),
        )
    )
