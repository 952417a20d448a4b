"""A finished match's turning point and awards, worked out from its all-seeing view."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamecore.achievements.deathnote import kira_of, knew_kira
from gamecore.ai.base import Claim, Topic
from gamecore.ai.deathnote.pointing import Finger, fingers, most_often
from gamecore.rules.deathnote import INVESTIGATORS, Action, Character, Ending, Fate, Source, View
from telegrambot.games.deathnote.words import character_name
from telegrambot.text import N_, Markup, _, in_a_line, ngettext
from telegrambot.ui.honours import Award

MOST_AWARDS = 4

_FIRST_EVIDENCE = {
    Source.TRACE: N_("In turn {turn}, {name} foresaw a death, and the trail led to {kira}."),
    Source.BLOCK: N_("In turn {turn}, {name} caught {kira} with pen in hand."),
    Source.LEGACY: N_(
        "In turn {turn}, {kira} killed a Mello, whose legacy told {name} everything."
    ),
}


def turning_point(view: View, labels: Sequence[str]) -> Markup:
    kira, last = kira_of(view), len(view.news)
    if view.ending is Ending.KIRA_KILLED:
        writers = _who_did(view, Action.KILL, kira, last)
        if writers == [kira]:
            told = N_("In turn {turn}, {name} wrote the one name that nobody expected: {name}.")
        else:
            told = N_("In turn {turn}, a Death Note came to {name}, who wrote the name of {kira}.")
        writer = next((seat for seat in writers if seat != kira), kira)
        return _(told, turn=last, name=labels[writer], kira=labels[kira])

    arresting = _who_did(view, Action.ARREST, kira, last)
    proofs = sorted(
        (page.turn, dossier.seat, found.source)
        for dossier in view.dossiers
        for page in dossier.pages
        for found in page.evidence
        if found.against == kira and (dossier.seat in arresting or not arresting)
    )
    if not proofs:
        return _without_evidence(view, labels)
    turn, seat, source = proofs[0]
    found = _(_FIRST_EVIDENCE[source], turn=turn, name=labels[seat], kira=labels[kira])
    if arresting:
        return found
    if gone := view.out.get(seat):
        return in_a_line(
            found, _("But the evidence went with its owner in turn {turn}.", turn=gone.turn)
        )
    return in_a_line(found, _("But the arrest never came."))


def _without_evidence(view: View, labels: Sequence[str]) -> Markup:
    for news in view.news:
        if news.exposed:
            return _(
                "In turn {turn}, {name} arrested the wrong person, and had nowhere left to hide.",
                turn=news.turn,
                name=labels[news.exposed[0].seat],
            )
    for seat, gone in view.out.items():
        if (character := view.dossiers[seat].character) in INVESTIGATORS:
            return _(
                "In turn {turn}, the hunt lost {name}, who was {character}. "
                "Nobody ever found evidence against Kira.",
                turn=gone.turn,
                name=labels[seat],
                character=character_name(character),
            )
    return _("It never came. Kira left no evidence at all.")


def awards(view: View, claims: Sequence[Claim]) -> list[Award]:
    """Only those that somebody earned. What a computer said for an absent person earns nothing."""
    own = [claim for claim in claims if not claim.for_absent_person]
    pointed = fingers(view, own)
    earned = (
        _best_bluff(view, own, pointed),
        _sharpest_suspicion(view, pointed),
        *_misfortunes(view, pointed),
    )
    return [award for award in earned if award][:MOST_AWARDS]


def _best_bluff(view: View, claims: Sequence[Claim], pointed: Sequence[Finger]) -> Award | None:
    """Kira's false claim if there was one, or else the one that its teller outlived longest."""
    kira, title = kira_of(view), _("🎭 Best bluff")
    lies = [
        claim
        for claim in claims
        if claim.topic is Topic.CHARACTER
        and claim.value not in (None, view.dossiers[claim.speaker].character)
    ]
    if lies:
        lie = max(
            lies,
            key=lambda lie: (
                lie.speaker == kira and kira not in view.out,
                len(view.dossiers[lie.speaker].pages) - lie.phase,
            ),
        )
        why = _(
            "Claimed to be {claimed} in turn {turn}, and was {character} all along.",
            claimed=character_name(str(lie.value)),
            turn=lie.phase,
            character=character_name(view.dossiers[lie.speaker].character),
        )
        return Award(title, lie.speaker, why)
    if pointed and all(finger.accused != kira for finger in pointed):
        return Award(title, kira, _("Was Kira, and nobody ever said so out loud."))
    if blamed := sum(finger.accuser == kira for finger in pointed):
        why = ngettext(
            "Was Kira, and accused somebody else with a straight face.",
            "Was Kira, and accused others {count} times with a straight face.",
            blamed,
        )
        return Award(title, kira, why)
    return None


def _sharpest_suspicion(view: View, pointed: Sequence[Finger]) -> Award | None:
    """Aloud or on a note, by somebody who had not been told. A wrong one cancels a right one."""
    kira = kira_of(view)
    written = {
        Finger(page.turn, dossier.seat, page.note.target)
        for dossier in view.dossiers
        for page in dossier.pages
        if page.note and page.note.action is Action.SUSPECT and page.note.target is not None
    }
    score: Counter[int] = Counter()
    first_right: dict[int, int] = {}
    for turn, seat, accused in sorted({*pointed, *written}):
        if not knew_kira(view.dossiers[seat], turn):
            score[seat] += 1 if accused == kira else -1
            if accused == kira:
                first_right.setdefault(seat, turn)
    if not first_right:
        return None
    best = max(first_right, key=lambda seat: (score[seat], -first_right[seat]))
    why = _("Suspected the real Kira in turn {turn}, without being told.", turn=first_right[best])
    return Award(_("🎯 Sharpest suspicion"), best, why)


def _misfortunes(view: View, pointed: Sequence[Finger]) -> Iterator[Award]:
    kira = kira_of(view)
    for seat, gone in view.out.items():
        misa = view.dossiers[seat].character is Character.MISA
        if misa and kira in _who_did(view, Action.KILL, seat, gone.turn):
            why = _(
                "Was on Kira's side all along. Kira killed them in turn {turn}.", turn=gone.turn
            )
            yield Award(_("💔 Unrequited love"), seat, why)
    wronged = [finger.accused for finger in pointed if finger.accused != kira]
    if (goat := most_often(wronged)) is not None:
        why = _("Was accused {count} times, and was not Kira once.", count=wronged.count(goat))
        yield Award(_("🐐 Most wronged"), goat, why)
    escapes = [(d.seat, page.turn) for d in view.dossiers for page in d.pages if page.yellow_card]
    if lasting := [(seat, turn) for seat, turn in escapes if seat not in view.out]:
        seat, turn = lasting[0]
        why = _("A Death Note had their name in turn {turn}, but the kill was blocked.", turn=turn)
        yield Award(_("🍀 Narrowest escape"), seat, why)
    kills = [
        dossier.seat
        for dossier in view.dossiers
        for page in dossier.pages
        if page.note and page.note.action is Action.KILL and page.fate is Fate.WORKED
    ]
    if (busy := most_often(seat for seat in kills if seat != kira)) is not None:
        why = _("Killed {count} people without even being Kira.", count=kills.count(busy))
        yield Award(_("🖋 Busiest pen"), busy, why)


def _who_did(view: View, action: Action, target: int, turn: int) -> list[int]:
    """The seats whose note of that turn did this to the target, and worked."""
    return [
        dossier.seat
        for dossier in view.dossiers
        if (page := dossier.page(turn)) and page.note and page.fate is Fate.WORKED
        if (page.note.action, page.note.target) == (action, target)
    ]
