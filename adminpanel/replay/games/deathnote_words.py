"""What each note is called, and why it did or did not work."""

from django.utils.translation import gettext_lazy

from gamecore.rules.deathnote import Action, Fate, Source

# In the order in which a collection settles them.
ACTIONS = {
    Action.ARREST: gettext_lazy("Arrest"),
    Action.BLOCK: gettext_lazy("Block"),
    Action.KILL: gettext_lazy("Kill"),
    Action.TRACE: gettext_lazy("Trace"),
    Action.BORROW: gettext_lazy("Borrow"),
    Action.SUSPECT: gettext_lazy("Suspect"),
    Action.BLANK: gettext_lazy("Pass"),
}
EVIDENCE = {
    Source.TRACE: gettext_lazy("Evidence from a trace"),
    Source.BLOCK: gettext_lazy("Evidence from a block"),
    Source.LEGACY: gettext_lazy("Evidence from Mello's legacy"),
}
_BY_ACTION = {
    (Action.ARREST, Fate.WORKED): gettext_lazy("It was Kira."),
    (Action.BLOCK, Fate.WORKED): gettext_lazy("They were writing a name, so that kill failed."),
    (Action.KILL, Fate.WORKED): gettext_lazy("Nobody blocked it."),
    (Action.TRACE, Fate.WORKED): gettext_lazy("They were killed, which gave the writer away."),
    (Action.BORROW, Fate.WORKED): gettext_lazy("It was Kira, whose Death Note is lent for a turn."),
    (Action.BLOCK, Fate.MISSED): gettext_lazy("They were not writing a name in a Death Note."),
    (Action.TRACE, Fate.MISSED): gettext_lazy("They were not killed this turn."),
    (Action.BORROW, Fate.MISSED): gettext_lazy("It was not Kira."),
}
_BY_FATE = {
    Fate.NOT_KIRA: gettext_lazy("It was not Kira. They are out, and the investigator is exposed."),
    Fate.BLOCKED: gettext_lazy("Near blocked it."),
    Fate.TARGET_ARRESTED: gettext_lazy("The target had just been arrested."),
    Fate.WRITER_ARRESTED: gettext_lazy("The writer was arrested first."),
    Fate.WRITER_KILLED: gettext_lazy("The guess was right, but the writer was killed."),
    Fate.TOO_LATE: gettext_lazy("Kira's arrest ended the match first."),
}


def why(action: Action, fate: Fate) -> str:
    return str(_BY_ACTION.get((action, fate)) or _BY_FATE.get(fate) or "")
