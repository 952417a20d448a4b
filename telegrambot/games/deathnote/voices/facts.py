"""Each ground as a clause, which a manner's `because` or `besides` makes into a sentence.

`{name}` is whom the speaker is talking about, and `{other}` the reason's witness.
"""

from gamecore.ai.deathnote.reasons import Ground
from gamecore.names import Manner
from telegrambot.text import N_
from telegrambot.ui.narration import Lines

FACTS: dict[str, Lines] = {
    Ground.KILLING_STOPPED: (
        N_("nobody died while {name} was confined"),
        N_("we locked {name} up, and not one person died"),
    ),
    Ground.ACCUSER_DIED: (
        N_("{other} pointed at {name} and ended up dead"),
        N_("{other} suspected {name}, and was killed"),
    ),
    Ground.INVESTIGATOR_AGREES: (N_("{other}, a known investigator, pointed at {name}"),),
    Ground.CHANGED_STORY: (
        N_("{name} has given us two different identities"),
        N_("{name} claimed one character, then another"),
    ),
    Ground.RIVAL_CLAIM: (N_("{name} and {other} claimed the same character"),),
    Ground.ACCUSED_VICTIM: (
        N_("{name} pointed at {other}, who was then killed"),
        N_("{other} died after being suspected by {name}"),
    ),
    Ground.ADMITTED_A_NOTE: (N_("{name} admitted to holding a Death Note"),),
    Ground.ACCUSED_INVESTIGATOR: (
        N_("{name} went after {other}, who turned out to be an investigator"),
    ),
    Ground.DECLINED: (
        N_("{name} dodged a question"),
        N_("{name} was asked a simple question and would not answer"),
    ),
    Ground.ACCUSED_ME: (
        N_("{name} pointed at me"),
        N_("{name} tried to pin it on me"),
    ),
    Ground.MANY_TARGETS: (N_("{name} has pointed at three people or more"),),
    Ground.SAME_AS_BEFORE: (N_("I already pointed at {name} last turn"),),
    Ground.OTHERS_AGREE: (
        N_("{other} has already pointed at {name}"),
        N_("{other} found {name} suspicious too"),
    ),
    Ground.EXPOSED: (N_("{name} was shown to be an investigator"),),
    Ground.KILLING_WENT_ON: (
        N_("there was a killing while {name} was confined"),
        N_("we locked {name} up, and somebody died anyway"),
    ),
    Ground.VOUCHED_FOR_ME: (N_("{name} stood up for me"),),
    Ground.VOUCHED_FOR: (N_("{other} vouched for {name}"),),
    Ground.SAME_SUSPECT: (N_("{name} and I both pointed at {other}"),),
    Ground.I_WAS_EXPOSED: (N_("I was shown to be an investigator"),),
    Ground.I_WAS_CONFINED: (N_("somebody was killed while I was confined"),),
    Ground.I_WAS_VOUCHED_FOR: (N_("{other} vouched for me"),),
}

# In Korean these manners use the humble word for "I", and put a title after a name.
HUMBLE_MANNERS: dict[str, str] = {
    Manner.POLITE: N_("{friend}"),
    Manner.NERVOUS: N_("{friend}"),
    Manner.PRECISE: N_("{colleague}"),
}
HUMBLE_FACTS: dict[str, Lines] = FACTS | {
    Ground.ACCUSED_ME: (
        N_("{name} suspected me"),
        N_("{name} tried to put the blame on me"),
    ),
    Ground.SAME_AS_BEFORE: (N_("I had my doubts about {name} last turn as well"),),
    Ground.VOUCHED_FOR_ME: (N_("{name} was good enough to speak up for me"),),
    Ground.SAME_SUSPECT: (N_("{name} suspected {other}, as I did"),),
    Ground.I_WAS_EXPOSED: (N_("I have been revealed as an investigator"),),
    Ground.I_WAS_CONFINED: (N_("there was a death during my confinement"),),
    Ground.I_WAS_VOUCHED_FOR: (N_("{other} spoke up for me"),),
}
