"""The collection: the notes take effect step by step, and the match may end."""

from msgspec.structs import replace

from gamecore.rules.deathnote.cast import INVESTIGATORS, KIRAS_TARGETS, MELLOS, Character
from gamecore.rules.deathnote.confinement import most_accused
from gamecore.rules.deathnote.state import (
    Action,
    Collection,
    Ending,
    Evidence,
    Exposure,
    Fate,
    News,
    Source,
    State,
)


def collect(state: State) -> State:
    collection = _Resolution(state).resolve()
    gone = collection.news.arrested + collection.news.killed
    after = replace(state, in_play=tuple(seat for seat in state.in_play if seat not in gone))
    ending = _ending(after, collection.news)
    if state.options.confinement and not ending:
        news = replace(collection.news, confined=_confined_next(state, after.in_play))
        collection = replace(collection, news=news)
    turns = (*state.turns[:-1], replace(state.turns[-1], collection=collection))
    return replace(after, turns=turns, ending=ending)


def _confined_next(state: State, survivors: tuple[int, ...]) -> int | None:
    eligible = set(survivors) - {state.confined_in(len(state.turns))}
    needed = state.options.accusers_needed(len(state.in_play))
    return most_accused(state.turns[-1].accusations, eligible, needed)


class _Resolution:
    def __init__(self, state: State) -> None:
        self.state = state
        self.notes = state.turns[-1].notes
        self.fates: dict[int, Fate] = {}
        self.arrested: set[int] = set()
        self.exposed: list[Exposure] = []
        self.victims: dict[int, int] = {}
        """By writer, for the kills that went through."""
        self.spared: list[int] = []
        self.evidence: list[Evidence] = []
        self.borrower: int | None = None

    def resolve(self) -> Collection:
        self._arrest()
        if self.state.kira in self.arrested:
            for action in (Action.BLOCK, Action.KILL, Action.TRACE, Action.BORROW):
                self.fates |= dict.fromkeys(self._pending(action), Fate.TOO_LATE)
        else:
            self._block()
            self._kill()
            self._trace()
            self._legacy()
            self._borrow()
        killed = tuple(sorted(set(self.victims.values())))
        return Collection(
            News(len(self.state.turns), tuple(sorted(self.arrested)), tuple(self.exposed), killed),
            self.fates,
            tuple(found for found in self.evidence if self._survives(found.investigator)),
            tuple(filter(self._survives, self.spared)),
            self.borrower,
        )

    def _pending(self, action: Action) -> dict[int, int]:
        """Writer to target, in seat order, for the notes that no earlier step has settled."""
        return {
            writer: note.target
            for writer, note in sorted(self.notes.items())
            if note.action is action and note.target is not None and writer not in self.fates
        }

    def _survives(self, seat: int) -> bool:
        return (
            seat in self.state.in_play
            and seat not in self.arrested
            and seat not in self.victims.values()
        )

    def _arrest(self) -> None:
        for investigator, target in self._pending(Action.ARREST).items():
            self.arrested.add(target)
            if target == self.state.kira:
                self.fates[investigator] = Fate.WORKED
            else:
                self.fates[investigator] = Fate.NOT_KIRA
                self.exposed.append(Exposure(investigator, self.state.characters[investigator]))
        for seat in sorted(self.arrested & self.notes.keys()):
            if self.notes[seat].action not in (Action.BLANK, Action.SUSPECT):
                self.fates[seat] = Fate.WRITER_ARRESTED

    def _block(self) -> None:
        for near, target in self._pending(Action.BLOCK).items():
            victim = self._pending(Action.KILL).get(target)
            if victim is None:
                self.fates[near] = Fate.TARGET_ARRESTED if target in self.arrested else Fate.MISSED
            else:
                self.fates |= {near: Fate.WORKED, target: Fate.BLOCKED}
                self.spared.append(victim)
                self.evidence.append(Evidence(near, target, Source.BLOCK))

    def _kill(self) -> None:
        for writer, victim in self._pending(Action.KILL).items():
            if victim in self.arrested:
                self.fates[writer] = Fate.TARGET_ARRESTED
            else:
                self.fates[writer] = Fate.WORKED
                self.victims[writer] = victim

    def _trace(self) -> None:
        for tracer, target in self._pending(Action.TRACE).items():
            writers = [writer for writer, victim in self.victims.items() if victim == target]
            self.evidence += [Evidence(tracer, writer, Source.TRACE) for writer in writers]
            self.fates[tracer] = self._guess(tracer, right=bool(writers))

    def _legacy(self) -> None:
        characters, kira = self.state.characters, self.state.kira
        # `in_play` is from before this collection, so Burned Mello inherits from the next turn.
        mello_in_play = characters.index(Character.MELLO) in self.state.in_play
        heir = Character.MELLO if mello_in_play else Character.BURNED_MELLO
        if kira in self.victims and characters[self.victims[kira]] is heir:
            self.evidence.append(Evidence(characters.index(Character.NEAR), kira, Source.LEGACY))

    def _borrow(self) -> None:
        for mikami, target in self._pending(Action.BORROW).items():
            self.fates[mikami] = self._guess(mikami, right=target == self.state.kira)
            if self.fates[mikami] is Fate.WORKED:
                self.borrower = mikami

    def _guess(self, writer: int, *, right: bool) -> Fate:
        if not right:
            return Fate.MISSED
        return Fate.WORKED if self._survives(writer) else Fate.WRITER_KILLED


def _ending(state: State, news: News) -> Ending | None:
    if state.kira in news.arrested:
        return Ending.KIRA_ARRESTED
    if state.kira in news.killed:
        return Ending.KIRA_KILLED
    if not any(state.characters[seat] in KIRAS_TARGETS for seat in state.in_play):
        return Ending.KIRA_WINS
    return Ending.TURN_LIMIT if len(state.turns) >= state.options.max_turns else None


def winners(state: State) -> tuple[int, ...]:
    if not state.ending:
        return ()
    winning: set[Character] = set()
    if state.ending is Ending.KIRA_ARRESTED:
        winning.update(INVESTIGATORS)
    elif state.ending is Ending.KIRA_WINS:
        winning.update((Character.KIRA, Character.MISA))
    elif state.ending is Ending.KIRA_KILLED and _a_mello_killed_kira(state):
        winning.update(MELLOS)
    killed = {state.characters[seat] for done in state.collections for seat in done.news.killed}
    if killed.issuperset(INVESTIGATORS):
        winning.add(Character.MIKAMI)
    return tuple(
        seat
        for seat, character in enumerate(state.characters)
        if character in winning or (character is Character.X and seat in state.in_play)
    )


def _a_mello_killed_kira(state: State) -> bool:
    fates = state.collections[-1].fates
    return any(
        state.characters[writer] in MELLOS
        and note.target == state.kira
        and fates.get(writer) is Fate.WORKED
        for writer, note in state.turns[-1].notes.items()
    )
