"""Forged cards and notes, so that a photo of a screen proves nothing."""

from collections.abc import Iterable
from hashlib import blake2b

from msgspec.structs import replace

from gamecore.rules.deathnote.cast import INVESTIGATORS, Character
from gamecore.rules.deathnote.hand import Hand, is_asleep
from gamecore.rules.deathnote.refusals import Refusal
from gamecore.rules.deathnote.state import Action, Evidence, News, Note, Paper, Source, Stage
from gamecore.rules.deathnote.views import Dossier, Page, View, was_told_of_kira


def forge(view: View, character: str, seed: int) -> View:
    """The view that this seat might have had as `character`.

    Nothing but the seat's number is taken from its secrets. Each seed tells one story, which
    goes on from turn to turn for as long as the public news allows. Whatever a real note can
    show (evidence, the legacy, a yellow card, a borrowed note) some forgery shows too.
    The open note is left blank, for the forger to write on.
    """
    if view.me is None:
        raise Refusal.NO_SUCH_SEAT.error()
    if character not in view.cast:
        raise Refusal.NOT_IN_CAST.error()
    return replace(view, me=_Forger(view, view.me.seat, Character(character), seed).dossier())


class _Forger:
    def __init__(self, view: View, seat: int, character: Character, seed: int) -> None:
        self.view, self.seat, self.character, self.seed = view, seat, character, seed
        self.pages: list[Page] = []
        # Whoever is cast as Kira must have lasted as long as the match.
        unmasked = {seat, *view.exposed}
        last_dealt = view.in_play_at(view.turn) if view.ending else view.in_play
        suspects = set(last_dealt) - unmasked or set(range(view.seats)) - unmasked
        self.kira = seat if character is Character.KIRA else self._pick("kira", suspects)
        count = view.options.xs_seen(view.cast) if character is Character.KIRA else 0
        others = sorted(set(range(view.seats)) - unmasked, key=lambda x: self._roll(f"x/{x}"))
        self.seen = tuple(sorted(others[:count]))

    def dossier(self) -> Dossier:
        view, actions = self.view, {}
        for turn in range(1, view.turn + 1):
            if self.seat not in view.in_play_at(turn):
                break
            hand = self._hand(turn)
            page = Page(turn, hand.paper, hand.asleep)
            if turn == view.turn and view.stage is Stage.WRITE:
                actions = hand.actions()
            else:
                page = self._collected(page, hand, view.news[turn - 1])
            self.pages.append(page)
        kira = self.kira if was_told_of_kira(self.character, self.pages) else None
        return Dossier(self.seat, self.character, tuple(self.pages), kira, actions, self.seen)

    def _roll(self, purpose: str) -> int:
        key = f"{self.seed}/{self.seat}/{self.character}/{len(self.pages)}/{purpose}"
        return int.from_bytes(blake2b(key.encode(), digest_size=8).digest())

    def _one_in(self, odds: int, purpose: str) -> bool:
        return self._roll(purpose) % odds == 0

    def _pick(self, purpose: str, seats: Iterable[int]) -> int:
        """A pick that stays the same when other candidates drop out."""
        return min(seats, key=lambda seat: self._roll(f"{purpose}/{seat}"))

    def _hand(self, turn: int) -> Hand:
        options, in_play = self.view.options, self.view.in_play_at(turn)
        paper = self._paper(len(in_play))
        confined = self.seat == self.view.confined_in(turn)
        asleep = is_asleep(options, turn, self.character, paper, confined=confined)
        proofs = [found.against for page in self.pages for found in page.evidence]
        return Hand(
            self.seat,
            self.character,
            paper,
            asleep,
            proofs,
            options.proofs_needed,
            in_play,
            confined,
        )

    def _paper(self, players: int) -> Paper:
        last = self.pages[-1] if self.pages else None
        if self.character is Character.KIRA:
            can_lend = (
                last and last.paper is Paper.DEATH_NOTE and Character.MIKAMI in self.view.cast
            )
            return Paper.ORDINARY if can_lend and self._one_in(6, "lent") else Paper.DEATH_NOTE
        if last and last.note == Note(Action.BORROW, self.kira):
            return Paper.BORROWED
        return Paper.DEATH_NOTE if self._one_in(players - 1, "second") else Paper.ORDINARY

    def _note(self, hand: Hand, actions: dict[Action, tuple[int, ...]]) -> Note:
        action = next(iter(actions))
        spared = self.kira if action is Action.KILL and self.character is Character.MISA else None
        targets = set(actions[action]) - {hand.seat, spared}
        if not targets or self._one_in(8, "blank"):
            return Note(Action.BLANK)
        return Note(action, self._pick("target", targets))

    def _collected(self, page: Page, hand: Hand, news: News) -> Page:
        """A past note that agrees with what the group was told of its collection."""
        if news.arrested and any(found.seat == self.seat for found in news.exposed):
            fits = self.character in INVESTIGATORS
            return replace(page, note=Note(Action.ARREST, news.arrested[0]) if fits else None)
        actions = hand.actions()
        actions.pop(Action.ARREST, None)
        if Action.KILL in actions:
            actions[Action.KILL] = news.killed
        page = replace(page, note=self._note(hand, actions))
        if self.seat in news.killed + news.arrested:
            return page
        options = self.view.options
        notes_awake = options.first_note_works(news.turn) + options.second_note_works(news.turn)
        could_be_blocked = len(news.killed) < notes_awake
        return replace(
            page,
            evidence=self._evidence(page, hand, news, could_be_blocked),
            yellow_card=could_be_blocked and self._one_in(8, "yellow"),
        )

    def _evidence(self, page: Page, hand: Hand, news: News, blocked: bool) -> tuple[Evidence, ...]:
        if not page.note or page.note.target is None:
            return ()
        action, target = page.note.action, page.note.target
        writers = set(hand.in_play) - {self.seat, *news.arrested, *self.view.exposed}
        writers -= {self.view.confined_in(news.turn)}
        if action is Action.TRACE and target in news.killed and writers - {target}:
            return (Evidence(self.seat, self._pick("writer", writers - {target}), Source.TRACE),)
        if action is Action.BLOCK and blocked and target in writers and self._one_in(2, "block"):
            return (Evidence(self.seat, target, Source.BLOCK),)
        if action is Action.BLOCK and news.killed and target != self.kira:
            legacy = Evidence(self.seat, self.kira, Source.LEGACY)
            return (legacy,) if self._one_in(5, "legacy") else ()
        return ()
