"""The request for feedback, and the thanks. Neither repeats what was written."""

from gamecore.actions.community.feedback import TEXT_LIMIT
from telegrambot.games.registry import match_title
from telegrambot.text import _, blocks, bold, lines
from telegrambot.ui import Scene, Screen, Screens

screens = Screens()


@screens.add("feedback.ask")
def ask(scene: Scene) -> Screen:
    advice = _(
        "Reply to this message with up to {limit} characters. The operator gets them with your "
        "name and your match. If you are playing, they stay sealed like the match's other secrets.",
        limit=TEXT_LIMIT,
    )
    return Screen(blocks(bold(_("✉️ Write to the operator")), advice), asks_reply=True)


@screens.add("feedback.how")
def how(scene: Scene) -> Screen:
    advice = _(
        "Put your words after the command, as in <code>/feedback The clock was too short</code>. "
        "Everyone here can read them, so send anything secret in private."
    )
    return Screen(advice, [[scene.link(_("✉️ Write to the operator"), "feedback")]], silent=True)


@screens.add("feedback.thanks")
def thanks(scene: Scene) -> Screen:
    text = _("Thank you. It is in the operator's inbox.")
    if scene.params.get("with_match"):
        text = blocks(text, lines(_("It is filed with this match:"), match_title(scene.match)))
    return Screen(text, silent=True)
