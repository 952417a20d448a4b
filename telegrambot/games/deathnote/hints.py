"""What to do next, for somebody who is practising."""

from gamecore.rules.deathnote import INVESTIGATORS, Action, Character, Dossier
from telegrambot.text import N_, Markup, _, italic

_ADVICE = {
    Action.KILL: N_("You hold a Death Note. Tap a name to kill, or pass to leave no evidence."),
    Action.ARREST: N_("Tap the one whom you take for Kira. A wrong arrest exposes you."),
    Action.TRACE: N_("Tap whoever you think will be killed. That is how you get evidence."),
    Action.BLOCK: N_("Tap whoever you think holds a Death Note. That is how you get evidence."),
    Action.BORROW: N_("Tap whoever you think is Kira, to borrow the Death Note."),
    Action.SUSPECT: N_("You cannot kill this turn. Tap a name to note a suspicion, or pass."),
}


def hint(me: Dossier, *, second: bool, quiet: bool) -> Markup:
    """In a `quiet` turn no Death Note kills."""
    action = me.action_for_name(second=second)
    if me.pages[-1].note:
        advice = _("That is all for this turn. To question the others first, send /ask.")
    elif quiet and me.character in INVESTIGATORS:
        advice = _("Nobody can kill yet, so there is nothing to catch. Try a button, or pass.")
    elif Action.ARREST in me.actions and not second:
        advice = _("You have evidence. To arrest, turn the other action on. Or gather more first.")
    elif action is Action.KILL and me.character is Character.MISA:
        advice = _("Tap any name but Kira's.")
    else:
        advice = _(_ADVICE[action])
    return Markup("🎓 ") + italic(advice)
