"""What to do next, for somebody who is practising."""

from gamecore.rules.deathnote import INVESTIGATORS, Action, Character, Dossier
from telegrambot.text import N_, Markup, _, italic

_CHOOSING = {
    Action.KILL: N_("You hold a Death Note. Tap Kill to use it, or pass to leave no evidence."),
    Action.ARREST: N_("You have evidence. Arrest now, or gather more: a mistake exposes you."),
    Action.TRACE: N_("Tap Trace and guess who will be killed. That is how you get evidence."),
    Action.BLOCK: N_("Tap Block and guess who holds a Death Note. That is how you get evidence."),
    Action.BORROW: N_("Tap Borrow and guess who Kira is."),
    Action.SUSPECT: N_("You cannot kill this turn. Note a suspicion, or pass."),
    Action.BLANK: N_("There is nothing to write this turn, so tap Pass."),
}


def hint(me: Dossier, picking: Action | None, *, quiet: bool) -> Markup:
    """In a `quiet` turn no Death Note kills."""
    if picking is Action.KILL and me.character is Character.MISA:
        advice = _("Tap any name but Kira's.")
    elif picking is Action.ARREST:
        advice = _("Tap the one whom you take for Kira. A wrong arrest exposes you.")
    elif picking:
        advice = _("Tap a name. Early on, any guess is as good as another.")
    elif me.pages[-1].note:
        advice = _("That is all for this turn. To question the others first, send /ask.")
    elif quiet and me.character in INVESTIGATORS:
        advice = _("Nobody can kill yet, so there is nothing to catch. Try a button, or pass.")
    else:
        advice = _(_CHOOSING[next(iter(me.actions))])
    return Markup("🎓 ") + italic(advice)
