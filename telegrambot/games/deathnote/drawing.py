"""Death Note on a web page: the cast, then each turn's notes as written and as collected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from gamecore.queries.claims import QUESTION, TALK
from gamecore.queries.diaries import revealed_diary
from gamecore.rules.base import Move, Onlooker
from gamecore.rules.deathnote import ACCUSE, Action, Fate, News, View
from telegrambot.games.deathnote import board, tally, words
from telegrambot.games.deathnote.seating import Person, accusation_arrows, people_in, tally_of
from telegrambot.games.deathnote.talk import TOPICS, said_line
from telegrambot.games.deathnote.words import EVIDENCE, FATES, VERBS, WHY
from telegrambot.games.drawing import Drawing, Moment, Played, Step
from telegrambot.text import plain, plain_text, without_emoji
from telegrambot.ui.ring import Arrow, Ring


@dataclass(frozen=True)
class Note:
    """A note with a name on it, and what came of it."""

    action: Action
    name: str
    writer: Person
    target: Person
    outcome: str
    """`worked`, `failed`, or empty if it is not known or the note has no effect."""
    why: str
    arrow: Arrow


class DeathNoteDrawing(Drawing):
    template = "deathnote/drawing.html"
    stylesheet = "deathnote/drawing.css"

    def steps(self, moves: Sequence[Played], seats: int) -> list[Step]:
        found, turn = [Step(1, 0)], 0
        for count, move in enumerate(moves, 1):
            if move.data["do"] == "deal":
                turn += 1
            elif move.data["do"] == "collect":
                found += [Step(count - 1, turn), Step(count, turn)]
        if found[-1].chapter < turn:
            found.append(Step(len(moves), turn))
        return found

    def chapter_name(self, chapter: int) -> str:
        return plain_text("Turn {turn}", turn=chapter) if chapter else plain_text("The cast")

    def describe(self, move: Move, labels: Sequence[str]) -> str:
        if move["do"] == "collect":
            return plain_text("The notes are collected")
        target = move.get("target")
        if move["do"] == ACCUSE:
            if target is None:
                return plain_text("Withdraws an accusation")
            return plain_text("Accuses {name}", name=labels[target])
        name = words.action_name(Action(move["do"]))
        return name if target is None else f"{name} → {labels[target]}"

    def describe_button(self, arguments: Sequence[str], labels: Sequence[str]) -> str:
        names = {str(seat): label for seat, label in enumerate(labels)}
        match arguments:
            case ["name", target, "0"] if target in names:
                return names[target]
            case ["name", target, _on] if target in names:
                return f"{names[target]} ({plain_text('🔀 Other action: on')})"
            case ["accuse", target] if target in names:
                return plain_text("Accuses {name}", name=names[target])
            case ["withdraw"]:
                return plain_text("Withdraws an accusation")
            case ["switch", "0"]:
                return plain_text("🔀 Other action: on")
            case ["switch", _on]:
                return plain_text("🔀 Other action: off")
            case [word, *rest] if word in tuple(Action):
                named = [names[target] for target in rest if target in names]
                return " → ".join([words.action_name(Action(word)), *named])
        return ""

    def scene(self, moment: Moment) -> dict[str, Any]:
        view: View = moment.view
        turn, ring = view.turn, Ring(view.seats)
        news = view.news[-1] if 0 < turn == len(view.news) else None
        dossiers = view.dossiers or ((view.me,) if view.me else ())
        people = people_in(view, moment.labels, moment.picture_url)
        pages = [(person, person.page) for person in people if person.page]
        visible = [dossier.seat for dossier in dossiers]
        diary = [line for line in revealed_diary(moment.match) if line.phase == turn]
        caption = (
            plain_text("The notes are written") if turn else plain_text("The characters are dealt")
        )
        return {
            "title": self.chapter_name(turn),
            "caption": plain_text("The notes are collected") if news else caption,
            "turn": turn,
            "all_seeing": moment.viewer is Onlooker.ALL_SEEING,
            "ring": ring,
            "people": people,
            "news": news and _news(news, people),
            "confinement": view.options.confinement and turn > 0,
            "confined": next((person for person in people if person.confined), None),
            "tally": tally_of(view, people),
            "pointing": [] if pages else accusation_arrows(view),
            "needed": view.accusers_needed,
            "verdict": without_emoji(plain(tally.verdict(view, moment.labels) or "")),
            "collected": news is not None,
            "notes_in": _notes_in(moment),
            "cast": [plain(words.character_name(character)) for character in view.cast],
            "holders": [person for person in people if person.holds_death_note],
            "notes": sorted(_notes(people, ring), key=lambda note: [*VERBS].index(note.action)),
            "passed": [
                who for who, page in pages if page.note and page.note.action is Action.BLANK
            ],
            "silent": [who for who, page in pages if page.note is None],
            "evidence": [
                (plain_text(EVIDENCE[found.source]), who, people[found.against])
                for who, page in pages
                for found in page.evidence
            ],
            "warned": [who for who, page in pages if page.yellow_card],
            "talk": list(_talk(moment, turn)),
            "diary": [(people[line.seat], line.text) for line in diary if line.seat in visible],
        }


def _notes_in(moment: Moment) -> str:
    """An exact count would show a running match's players who has just written."""
    view: View = moment.view
    if moment.match.live and moment.viewer is not Onlooker.ALL_SEEING:
        return without_emoji(plain(board.notes_line(view)))
    players = len(view.in_play)
    return plain_text(
        "Notes handed in: {written} of {players}", written=view.notes_in, players=players
    )


def _notes(people: Sequence[Person], ring: Ring) -> Iterator[Note]:
    named = [
        (seat, page.note.target, page.note.action, page.fate or Fate.NO_EFFECT)
        for seat, person in enumerate(people)
        if (page := person.page) and page.note and page.note.target is not None
    ]
    # A suspicion is faint and has no tag, so the others need not make room for it.
    tagged = [note[:2] for note in named if note[2] is not Action.SUSPECT]
    arrows = dict(zip(tagged, ring.arrows(tagged), strict=True))
    for seat, target, action, fate in named:
        arrow = arrows.get((seat, target)) or ring.arrows([(seat, target)])[0]
        outcome = {Fate.WORKED: "worked", Fate.NO_EFFECT: ""}.get(fate, "failed")
        why = plain_text(WHY.get((action, fate)) or FATES[fate]) if outcome else ""
        yield Note(
            action, words.action_name(action), people[seat], people[target], outcome, why, arrow
        )


def _news(news: News, people: Sequence[Person]) -> list[tuple[str, str, Person]]:
    confined = [] if news.confined is None else [news.confined]
    return [
        *(("arrest", plain_text("Arrested"), people[seat]) for seat in news.arrested),
        *(("trace", plain_text("Exposed"), people[found.seat]) for found in news.exposed),
        *(("kill", plain_text("Killed"), people[seat]) for seat in news.killed),
        *(("confine", plain_text("Confined"), people[seat]) for seat in confined),
    ]


def _talk(moment: Moment, turn: int) -> Iterator[tuple[str, str]]:
    """Each question with its answer, and each remark, in the words that the group read."""
    labels = moment.labels
    # An answer can come in a later turn, and stands with its question.
    since = list(moment.match.timeline.filter(kind__in=TALK, phase__gte=turn))
    said = [entry for entry in since if entry.phase == turn]
    lines = {
        entry.data.get("question", entry.pk): plain(said_line(entry, labels))
        for entry in since
        if entry.kind != QUESTION
    }
    for entry in said:
        if entry.kind == QUESTION:
            data = entry.data
            question = plain_text(TOPICS[data["topic"]])
            asked = f"{labels[data['asker']]} → {labels[data['target']]}: {question}"
            yield asked, lines.get(entry.pk, plain_text("No answer."))
        elif entry.pk in lines:
            yield "", lines[entry.pk]
