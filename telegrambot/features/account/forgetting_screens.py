"""The question that /forgetme asks before it erases anything."""

from telegrambot.text import _, blocks, bold, lines
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.add("forget")
def ask(scene: Scene) -> Screen:
    return Screen(
        blocks(
            bold(_("🧹 Shall I forget you?")),
            lines(
                _(
                    "• I erase your name and Telegram id, your diary lines, what you said as the "
                    "Shinigami, and the messages that I have stored to you or from you."
                ),
                _("• You give up your seats in running matches, which counts as a loss."),
                _("• Past matches stay, with an anonymous seat. Your record is no longer yours."),
                _("• A ban stays, as a keyed hash that cannot be turned back into your id."),
                _("• What other people wrote stays as it is, even where it names you."),
                _("• An operator's notes on you stay, with 👤 where I can tell your name."),
                _("• Messages already in a Telegram chat stay, and so do earlier backups."),
            ),
            _("This cannot be undone. If you use me again, you start afresh."),
        ),
        [[tap(_("Erase me"), "forget", "yes", style="danger"), tap(_("Keep me"), "forget", "no")]],
    )


@screens.add("forget.kept")
def kept(scene: Scene) -> Screen:
    return Screen(_("Nothing was erased."))
