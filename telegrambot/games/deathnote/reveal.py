"""The end: who won, who was who, and the story turn by turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gamecore.queries.diaries import revealed_diary
from gamecore.rules.deathnote import Action, Dossier, Fate, How, Page, Paper, Source, View
from telegrambot.games.deathnote import ryuk
from telegrambot.games.deathnote.guessing import scored_guesses
from telegrambot.games.deathnote.ryuk.opening_and_ending_lines import FAREWELLS
from telegrambot.games.deathnote.words import FATES, HEADLINES, WORDS, character_name
from telegrambot.text import N_, Markup, _, blocks, bold, dotted, in_a_line, italic, lines, listed
from telegrambot.text.markup import folded
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.endings import closing_buttons, ratings_and_achievements

screens = Screens()

_DEEDS = {
    (Action.KILL, Fate.WORKED): N_("🩸 {who} killed {whom}."),
    (Action.KILL, Fate.BLOCKED): N_("🟨 {who} tried to kill {whom}, but was blocked."),
    (Action.KILL, Fate.TARGET_ARRESTED): N_("🖋 {who} named {whom}, who was arrested first."),
    (Action.ARREST, Fate.WORKED): N_("🚔 {who} arrested {whom}."),
    (Action.ARREST, Fate.NOT_KIRA): N_("🔦 {who} arrested {whom} by mistake, and was exposed."),
    (Action.TRACE, Fate.WORKED): N_("🔎 {who} foresaw the death of {whom}."),
    (Action.BLOCK, Fate.WORKED): N_("🛡 {who} caught {whom} writing a name."),
    (Action.BORROW, Fate.WORKED): N_("🙏 {who} found {whom}, and borrowed the Death Note."),
}
# In the order of the story.
_ATTEMPTS = {
    Action.ARREST: N_("🚔 {who} went to arrest {whom}."),
    Action.KILL: N_("🖋 {who} wrote the name of {whom}."),
    Action.TRACE: N_("🔎 {who} expected {whom} to be killed."),
    Action.BLOCK: N_("🛡 {who} watched {whom}."),
    Action.BORROW: N_("🙏 {who} took {whom} for Kira."),
    Action.SUSPECT: N_("🤔 {who} suspected {whom}."),
}


@screens.add("deathnote.result")
def result(scene: Scene) -> Screen:
    view: View = scene.revealed
    assert view.ending is not None
    walked_out = [seat.index for seat in scene.seats if seat.walked_out]
    return Screen(
        blocks(
            WORDS.match_title(scene.match),
            bold(_(HEADLINES[view.ending])),
            standings(view, [seat.marked_label for seat in scene.seats], walked_out),
            scored_guesses(scene),
            ratings_and_achievements(scene, WORDS),
            ryuk.says_one_of(scene, FAREWELLS),
        ),
        closing_buttons(scene),
    )


@screens.add("deathnote.story")
def story_screen(scene: Scene) -> Screen:
    view: View = scene.revealed
    asides = defaultdict(list)
    for line in revealed_diary(scene.match):
        said = Markup("💭 {}: {}").format(scene.labels[line.seat], italic(line.text))
        asides[line.phase].append(said)
    turns = (
        lines(*_turn(view, scene.labels_during(range(turn, turn + 1)), turn), *asides[turn])
        for turn in range(1, len(view.news) + 1)
    )
    text = blocks(bold(_("📖 What really happened")), *turns)
    return Screen(folded(text), silent=True)


def standings(view: View, labels: Sequence[str], walked_out: Sequence[int] = ()) -> Markup:
    won = set(view.winners) - set(walked_out)

    def entry(dossier: Dossier) -> Markup:
        gone, fate = view.out.get(dossier.seat), None
        if gone and gone.how is How.KILLED:
            fate = _("killed in turn {turn}", turn=gone.turn)
        elif gone:
            fate = _("arrested in turn {turn}", turn=gone.turn)
        left = _("walked out") if dossier.seat in walked_out else None
        parts = (labels[dossier.seat], bold(character_name(dossier.character)), fate, left)
        mark = "🏆 " if dossier.seat in won else "▫️ "
        return mark + dotted(*parts)

    winners = [entry(dossier) for dossier in view.dossiers if dossier.seat in won]
    others = [entry(dossier) for dossier in view.dossiers if dossier.seat not in won]
    if not view.ending:
        return lines(*others)
    return blocks(
        lines(bold(_("Won")), *winners) if winners else bold(_("Nobody won.")),
        lines(bold(_("Lost")), *others) if others else None,
    )


def story(view: View, labels: Sequence[str]) -> Markup:
    turns = (lines(*_turn(view, labels, turn)) for turn in range(1, len(view.news) + 1))
    headline = bold(_(HEADLINES[view.ending])) if view.ending else None
    return blocks(*turns, headline, standings(view, labels))


def _turn(view: View, labels: Sequence[str], turn: int) -> Iterator[Markup]:
    names = [
        f"{labels[dossier.seat]}({character_name(dossier.character)})" for dossier in view.dossiers
    ]
    pages = {dossier.seat: page for dossier in view.dossiers if (page := dossier.page(turn))}
    holders = [names[seat] for seat, page in pages.items() if page.paper is not Paper.ORDINARY]
    yield bold(_("Turn {turn}", turn=turn))
    yield _("📓 Death Notes: {names}", names=listed(holders))
    for action in _ATTEMPTS:
        for seat, page in pages.items():
            if page.note and page.note.action is action:
                yield _deed(page, names[seat], names)
    for seat, page in pages.items():
        for found in page.evidence:
            if found.source is Source.LEGACY:
                yield _("🍫 Mello's legacy told {who} who Kira is.", who=names[seat])
    passed = [
        labels[seat] for seat, page in pages.items() if not page.note or page.note.target is None
    ]
    if passed:
        yield _("📄 Blank: {names}", names=listed(passed))
    for accused, accusers in view.tally_at(turn).items():
        who = listed(labels[seat] for seat in accusers)
        yield _("👉 {who} accused {whom}.", who=who, whom=names[accused])
    if (confined := view.news[turn - 1].confined) is not None:
        yield _("⛓ {name} confined", name=names[confined])


def _deed(page: Page, who: str, names: Sequence[str]) -> Markup:
    assert page.note is not None and page.note.target is not None and page.fate is not None
    action, whom = page.note.action, names[page.note.target]
    if deed := _DEEDS.get((action, page.fate)):
        return _(deed, who=who, whom=whom)
    attempt = _(_ATTEMPTS[action], who=who, whom=whom)
    why_not = FATES.get(page.fate)
    return in_a_line(attempt, _(why_not)) if why_not else attempt
