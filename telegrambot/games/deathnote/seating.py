"""The people in the ring, which the replay, the live table and its ending all draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gamecore.rules.deathnote import Character, How, Page, Paper, View
from telegrambot.games.deathnote import tally
from telegrambot.games.deathnote.words import PORTRAITS
from telegrambot.text import plain_text
from telegrambot.ui.ring import Arrow, Ring


@dataclass(frozen=True)
class Person:
    seat: int
    is_viewer: bool
    label: str
    character: str
    """Empty, as are the name and the goal, if the viewer does not know it."""
    name: str
    picture: str
    """Their character's card, or else their blood card, or else empty."""
    goal: str
    claims_to_be: str
    page: Page | None
    out: str
    just_out: bool
    style: str
    side: str
    confined: bool
    accusers: int
    """How many accuse them in this turn, if that counts."""
    faces_confinement: bool

    @property
    def holds_death_note(self) -> bool:
        return self.page is not None and self.page.paper is not Paper.ORDINARY

    @property
    def initial(self) -> str:
        return next((letter for letter in self.label if letter.isalnum()), "?")


def people_in(
    view: View,
    labels: Sequence[str],
    picture_url: Callable[[str], str],
    *,
    unmasked: Mapping[int, Character] | None = None,
    claimed: Mapping[int, str] | None = None,
) -> list[Person]:
    """As the view knows them, and with the characters of the `unmasked` too."""
    dossiers = view.dossiers or ((view.me,) if view.me else ())
    known = view.exposed | {each.seat: each.character for each in dossiers} | dict(unmasked or {})
    if view.me and view.me.kira is not None:
        known[view.me.kira] = Character.KIRA
    pages = {dossier.seat: dossier.page(view.turn) for dossier in dossiers}
    ring, exits, accused, facing = Ring(view.seats), view.out, view.tally, view.facing_confinement
    names = {str(character): plain_text(PORTRAITS[character].name) for character in view.cast}

    def person(seat: int, label: str) -> Person:
        character, left = known.get(seat), exits.get(seat)
        card = character or ("blood" if left and left.how is How.KILLED else "")
        return Person(
            seat=seat,
            is_viewer=view.me is not None and seat == view.me.seat,
            label=label,
            character=character or "",
            name=names[character] if character else "",
            picture=picture_url(f"deathnote-{card}") if card else "",
            goal=plain_text(PORTRAITS[character].goal) if character else "",
            claims_to_be=names.get((claimed or {}).get(seat, ""), ""),
            page=pages.get(seat),
            out=left.how if left else "",
            just_out=left is not None and left.turn == view.turn,
            style=ring.style(seat),
            side=ring.side(seat),
            confined=seat == view.confined,
            accusers=0 if seat == view.confined else len(accused.get(seat, ())),
            faces_confinement=seat == facing,
        )

    return [person(seat, label) for seat, label in enumerate(labels)]


def accusation_arrows(view: View) -> list[tuple[Arrow, bool]]:
    """Of the open turn, each with whether it points at who would be confined."""
    ring, facing = Ring(view.seats), view.facing_confinement
    return [
        (ring.arrows([(accuser, accused)])[0], accused == facing)
        for accused, accusers in tally.counted(view).items()
        for accuser in accusers
    ]


def tally_of(view: View, people: Sequence[Person]) -> list[tuple[Person, list[Person]]]:
    """The latest turn's accused, with their accusers."""
    return [
        (people[seat], [people[accuser] for accuser in accusers])
        for seat, accusers in view.tally.items()
        if seat != view.confined
    ]
