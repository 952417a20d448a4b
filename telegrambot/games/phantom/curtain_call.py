"""Between the last crime and the result: the Phantom's bow, the turning point and the awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamecore.queries.earlier_matches import run_of
from gamecore.rules.phantom import Reason, View
from telegrambot.games.phantom import narrator
from telegrambot.games.phantom.narrator_lines import CURTAIN
from telegrambot.games.phantom.words import crime_title
from telegrambot.text import Markup, _, blocks, ngettext
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.honours import Award, honours
from telegrambot.ui.narration import Script
from telegrambot.ui.notices import notice

screens = Screens()


@screens.add("phantom.curtain_call")
def curtain_call(scene: Scene) -> Screen:
    view: View = scene.view
    labels = [seat.marked_label for seat in scene.seats]
    bow = narrator.says(Script(run_of(scene.match)).next(CURTAIN), labels)
    return notice(
        scene, blocks(bow, honours(turning_point(view, labels), list(awards(view)), labels))
    )


def turning_point(view: View, labels: Sequence[str]) -> Markup | None:
    """The crime after which the leader was never caught. None if the lead is shared."""
    leader = narrator.sole_leader(view.scores)
    if leader is None:
        return None
    crime = next(
        crime
        for crime in reversed(view.crimes)
        if narrator.sole_leader(crime.scores_before) != leader
    )
    if crime is view.crimes[0]:
        return _("{name} led from the first crime to the last.", name=labels[leader])
    if crime is view.crimes[-1]:
        return _("It all came down to the last crime, and {name} took it.", name=labels[leader])
    return _(
        "{crime}: {name} took the lead, and never gave it back.",
        crime=crime_title(crime),
        name=labels[leader],
    )


def awards(view: View) -> Iterator[Award]:
    """Each goes only to somebody who did it more than anybody else."""
    times = {reason: Counter[int]() for reason in Reason}
    for crime in view.crimes:
        for scored in crime.result.awards if crime.result else ():
            lured = scored.reason is Reason.PHANTOM_LURED
            times[scored.reason][scored.seat] += scored.points if lured else 1

    def best(reason: Reason) -> tuple[int, int] | None:
        counts = [times[reason][seat] for seat in range(view.seats)]
        seat = narrator.sole_leader(counts)
        return None if seat is None else (seat, counts[seat])

    if won := best(Reason.PHANTOM_LURED):
        why = ngettext(
            "Stole {count} point with a Phantom.", "Stole {count} points with Phantoms.", won[1]
        )
        yield Award(_("🎭 Best bluff"), won[0], why)
    if won := best(Reason.GUESSED_CULPRIT):
        why = _("Solved {count} of {crimes} crimes.", count=won[1], crimes=len(view.crimes))
        yield Award(_("🎯 Sharpest suspicion"), won[0], why)
    if (won := best(Reason.PLAYED_CULPRIT)) and won[1] > 1:
        why = _("Played the culprit {count} times.", count=won[1])
        yield Award(_("🕶 Criminal mastermind"), won[0], why)
    if (won := best(Reason.GUESSED_PHANTOM)) and won[1] > 1:
        why = _("Fell for a Phantom {count} times.", count=won[1])
        yield Award(_("🌹 The Phantom's favourite"), won[0], why)
