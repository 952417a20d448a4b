"""Death Note: a suspicion or a guess is right if it names Kira."""

from collections.abc import Mapping
from enum import StrEnum

from gamecore.achievements.base import CULPRIT, Asked, Assessment, Riddle, SeatHistory
from gamecore.rules.deathnote import Action, Character, Dossier, Fate, Stage, View
from gamecore.rules.deathnote.views import was_told_of_kira

SEANCE_GUESSES = 2


class AchievementKey(StrEnum):
    PERFECT_CRIME = "deathnote.perfect_crime"
    CHECKMATE = "deathnote.checkmate"
    OWN_MEDICINE = "deathnote.own_medicine"
    BODYGUARD = "deathnote.bodyguard"
    SEANCE = "deathnote.seance"


def kira_of(view: View) -> int:
    return next(dossier.seat for dossier in view.dossiers if dossier.character is Character.KIRA)


def knew_kira(dossier: Dossier, turn: int) -> bool:
    """Whether the rules had told them by that turn, so that naming Kira took no deduction."""
    born_knowing = dossier.character in (Character.KIRA, Character.MISA)
    return born_knowing or was_told_of_kira(dossier.character, dossier.pages[: turn - 1])


def checked_guesses(view: View, seat: int, guesses: Mapping[int, int]) -> list[bool]:
    return [
        target == kira_of(view)
        for turn, target in sorted(guesses.items())
        if not knew_kira(view.dossiers[seat], turn)
    ]


def _anybody_in_play(view: View) -> Asked | None:
    return Asked(view.turn, view.in_play) if view.stage is Stage.WRITE else None


def _kira(view: View, turn: int) -> tuple[int] | None:
    return (kira_of(view),) if view.ending and view.dossiers else None


def _killed(view: View, turn: int) -> tuple[int, ...] | None:
    return view.news[turn - 1].killed if turn <= len(view.news) else None


VICTIM = "victim"
RIDDLES = {CULPRIT: Riddle(_anybody_in_play, _kira), VICTIM: Riddle(_anybody_in_play, _killed)}


def assess(view: View, history: SeatHistory) -> Assessment:
    seat, kira = history.seat, kira_of(view)
    me = view.dossiers[seat]
    # A note can be rewritten, so it belongs to whoever wrote on it last.
    own = {made.phase: made.own for made in history.moves}
    notes = [(page, page.note) for page in me.pages if page.note and own.get(page.turn)]
    worked = [note for page, note in notes if page.fate is Fate.WORKED]
    against_kira = {note.action for note in worked if note.target == kira}
    traced = any(found.against == kira for other in view.dossiers for found in other.evidence)
    guesses = checked_guesses(view, seat, history.guesses)
    met = {
        AchievementKey.PERFECT_CRIME: seat == kira and kira in view.winners and not traced,
        AchievementKey.CHECKMATE: Action.ARREST in against_kira,
        AchievementKey.OWN_MEDICINE: Action.KILL in against_kira and seat != kira,
        AchievementKey.BODYGUARD: any(note.action is Action.BLOCK for note in worked),
        AchievementKey.SEANCE: len(guesses) >= SEANCE_GUESSES and all(guesses),
    }
    return Assessment(
        suspicions=[
            note.target == kira
            for page, note in notes
            if note.action is Action.SUSPECT and not knew_kira(me, page.turn)
        ],
        guesses=guesses,
        achievements=[key.value for key, done in met.items() if done],
    )
