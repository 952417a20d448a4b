"""How well each character fits each seat, going by what one viewer has seen.

A weight is zero only where the rules make a character impossible. The rest are likelihoods
under a rough model of how people play, so an odd player misleads but never breaks the belief.
"""

from gamecore.rules.deathnote import Action, News, Paper, Source
from gamecore.rules.deathnote.cast import INVESTIGATORS, MELLOS, Character
from gamecore.rules.deathnote.views import Dossier, Page, View

Weights = list[dict[Character, float]]

KIRA_WRITES = 0.9
KIRA_WRITES_ONCE_BLOCKED = 0.3
SECOND_NOTE_KILLS = 0.55
SAME_VICTIM = 0.15
MIKAMI_BORROWS = 0.12
UNLIKELY = 1e-3
WRITES_IF_ABLE = {
    Character.MELLO: 0.95,
    Character.BURNED_MELLO: 0.95,
    Character.MISA: 0.9,
    Character.MIKAMI: 0.8,
    Character.X: 0.4,
}


def weigh_facts(view: View) -> Weights:
    weights = [dict.fromkeys(view.cast, 1.0) for _ in range(view.seats)]
    for news in view.news:
        for seat in news.killed:
            _rule_out(weights[seat], Character.KIRA)
        for seat in news.arrested:
            _rule_out(weights[seat], Character.KIRA, *INVESTIGATORS)
        for exposure in news.exposed:
            _pin(weights[exposure.seat], exposure.character)
    if me := view.me:
        _pin(weights[me.seat], me.character)
        for seat in me.seen:
            _pin(weights[seat], Character.X)
        if me.kira is not None:
            _pin(weights[me.kira], Character.KIRA)
        for page, news in zip(me.pages, view.news, strict=False):
            _read_page(weights, view, me, page, news)
    return weights


def was_blocked(page: Page, news: News) -> bool:
    """A name was written and nothing happened, which only Near can bring about."""
    note = page.note
    return bool(
        note and note.action is Action.KILL and note.target not in news.killed + news.arrested
    )


def _pin(row: dict[Character, float], character: Character) -> None:
    _rule_out(row, *(other for other in row if other is not character))


def _rule_out(row: dict[Character, float], *characters: Character) -> None:
    for character in characters:
        if character in row:
            row[character] = 0.0


def _read_page(weights: Weights, view: View, me: Dossier, page: Page, news: News) -> None:
    def was_in_play(character: Character, turn: int) -> None:
        for seat in set(range(view.seats)).difference(view.in_play_at(turn)):
            _rule_out(weights[seat], character)

    if page.yellow_card or was_blocked(page, news):
        was_in_play(Character.NEAR, page.turn)
    if (following := me.page(page.turn + 1)) is None:
        return
    if me.character is Character.KIRA and following.paper is Paper.ORDINARY:
        was_in_play(Character.MIKAMI, following.turn)
    for found in page.evidence:
        if found.source is not Source.LEGACY:
            _caught_writing(weights[found.against], view, page, news, found.source)
        elif len(news.killed) == 1:
            row = weights[news.killed[0]]
            _rule_out(row, *(character for character in row if character not in MELLOS))
    if not page.note or (target := page.note.target) is None or target in news.arrested:
        return
    if page.note.action is Action.BORROW and following.paper is not Paper.BORROWED:
        _rule_out(weights[target], Character.KIRA)
    if page.note.action is Action.BLOCK and not _blocked_in(page, target):
        wary = any(_blocked_in(earlier, target) for earlier in me.pages[: page.turn - 1])
        weights[target][Character.KIRA] *= _idle_kira(view, page, news, wary)


def _blocked_in(page: Page, seat: int) -> bool:
    return any(found.against == seat and found.source is Source.BLOCK for found in page.evidence)


def chance_lent(view: View, turn: int) -> float:
    return MIKAMI_BORROWS if turn > 1 and Character.MIKAMI in view.cast else 0.0


def _second_note_at_large(view: View, page: Page) -> bool:
    """Whether anyone but this investigator could kill with the second note."""
    return page.paper is Paper.ORDINARY and view.options.second_note_works(page.turn)


def _caught_writing(
    row: dict[Character, float], view: View, page: Page, news: News, source: Source
) -> None:
    """Was it the first note or the second? What the other note did that turn is a hint."""
    traced = sum(found.source is Source.TRACE for found in page.evidence)
    other_killed = len(news.killed) > (source is Source.TRACE) or traced > 1
    at_large = _second_note_at_large(view, page)
    second_kills = SECOND_NOTE_KILLS * at_large
    as_first = (second_kills if other_killed else 1 - second_kills) + UNLIKELY
    as_second = KIRA_WRITES if other_killed else 1 - KIRA_WRITES
    as_second *= at_large / (len(view.in_play_at(page.turn)) - 1)
    lent = chance_lent(view, page.turn)
    for character in row:
        fit = WRITES_IF_ABLE.get(character, 0.0) * as_second
        if character is Character.KIRA:
            fit = (1 - lent) * KIRA_WRITES * as_first
        elif character is Character.MIKAMI:
            fit += lent * as_first
        row[character] *= fit
    # Keeps a long match's weights from shrinking to nothing; a seat's scale changes no odds.
    if top := max(row.values()):
        for character in row:
            row[character] /= top


def _idle_kira(view: View, page: Page, news: News, wary: bool) -> float:
    """How much a block that met no kill speaks against its target being Kira."""
    confined = page.note and page.note.target == view.confined_in(page.turn)
    if confined or not view.options.first_note_works(page.turn):
        return 1.0
    second = SECOND_NOTE_KILLS * _second_note_at_large(view, page)
    deaths, lent = len(news.killed), chance_lent(view, page.turn)
    writes = KIRA_WRITES_ONCE_BLOCKED if wary else KIRA_WRITES
    as_kira = chance_of_deaths(deaths, lent, (1 - lent) * (1 - writes), second)
    return as_kira / chance_of_deaths(deaths, KIRA_WRITES, 1 - KIRA_WRITES, second)


def chance_of_deaths(deaths: int, first_kills: float, first_idle: float, second: float) -> float:
    """Given the chance that the first note kills or lies idle, and that the second one kills."""
    both = first_kills * second
    none = first_idle * (1 - second)
    one = first_kills * (1 - second) + first_idle * second + both * SAME_VICTIM
    return (none, one, both * (1 - SAME_VICTIM))[deaths] + UNLIKELY
