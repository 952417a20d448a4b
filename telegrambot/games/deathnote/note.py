"""The note: one private message a turn, on which a player writes their action."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamecore.rules.deathnote import INVESTIGATORS, Action, Note, Paper, Source, Stage
from gamecore.rules.deathnote.views import Dossier, Page, View
from telegrambot.games.deathnote import first_case_lines
from telegrambot.games.deathnote.hints import hint
from telegrambot.games.deathnote.note_buttons import note_buttons, offers_ready
from telegrambot.games.deathnote.recap import recap
from telegrambot.games.deathnote.words import HOUSE_RULES, VERBS, character_name
from telegrambot.text import N_, Markup, _, blocks, bold, in_a_line, lines, listed, spoiler
from telegrambot.ui import Scene, Screen, Screens, tap
from telegrambot.ui.board import clock_line
from telegrambot.ui.notices import missed_warning, move_reminder

screens = Screens()

_EVIDENCE = {
    Source.TRACE: N_("🔎 Your trace was right: {name} wrote that name."),
    Source.BLOCK: N_("🛡 Your block stopped a kill: {name} was writing a name."),
    Source.LEGACY: N_("🍫 Mello's legacy has reached you: {name} is Kira."),
}


EARLIER_NOTES_SHOWN = 5


@screens.add("deathnote.note", perishable=True)
def note_screen(scene: Scene) -> Screen | None:
    if not is_open(scene, scene.params["turn"]):
        return None
    return note_for(scene, scene.view, second=scene.params.get("second", False))


def is_open(scene: Scene, turn: int) -> bool:
    """Whether the reader can still write on this turn's note. Otherwise it is taken away."""
    current = scene.match.live and scene.match.phase == turn and scene.seat.by_person
    return current and scene.view.stage is Stage.WRITE


def note_for(scene: Scene, view: View, *, second: bool) -> Screen:
    me = view.me
    assert me is not None
    page = me.pages[-1]
    advice = _("Tap the hidden text to read it, then tap a name. Your last choice counts.")
    return Screen(
        blocks(
            scene.heading(_("📓 Your note for turn {turn}", turn=view.turn)),
            advice if view.turn == 1 else None,
            spoiler(secrets_of(scene, view, second=second)),
            _guidance(scene, view, second=second),
            recap(scene, view),
            lines(
                *_just_out(scene, view),
                _confinement(scene, view),
                missed_warning(scene.seat),
                _next_step(scene, page),
                clock_line(scene),
            ),
        ),
        note_buttons(scene, view, second=second),
        secret=True,
    )


def secrets_of(scene: Scene, view: View, *, second: bool) -> Markup:
    me = view.me
    assert me is not None
    page = me.pages[-1]
    # Everybody has the same lines, because the shape of a closed spoiler can be seen.
    return lines(
        in_a_line(*_paper(me, page), *_known(scene, me, view.options.proofs_needed)),
        in_a_line(*_learned(scene, me.page(view.turn - 1))),
        _earlier(scene, me),
        *_meaning(me, second=second),
        _writing(scene, page),
    )


def written(note: Note, labels: Sequence[str]) -> Markup:
    name = "" if note.target is None else labels[note.target]
    return _(VERBS[note.action].written, name=name)


def evidence_against(investigator: Dossier, labels: Sequence[str]) -> Markup:
    proofs = Counter(found.against for found in investigator.evidence)
    return listed(
        labels[seat] + (f" ×{count}" if count > 1 else "") for seat, count in sorted(proofs.items())
    )


@screens.add("deathnote.reminder", perishable=True)
def reminder(scene: Scene) -> Screen | None:
    title, advice = _("⏰ Your note is still blank"), _("Write on your note, or pass.")
    # The message above it may be a forgery, or another match's note.
    my_note = tap(_("📓 My note"), "me", scene.match.code, style="primary")
    return move_reminder(scene, title, advice, my_note)


def _guidance(scene: Scene, view: View, *, second: bool) -> Markup | None:
    assert view.me is not None
    if scene.match.guided:
        return first_case_lines.on_note(scene, view, second=second)
    quiet = not view.options.first_note_works(view.turn)
    return hint(view.me, second=second, quiet=quiet) if scene.room.private else None


def _just_out(scene: Scene, view: View) -> Iterator[Markup]:
    """Who went out last turn, so that nobody has to go to the group to see why a name is gone."""
    if not view.news:
        return
    news, labels = view.news[-1], scene.labels
    for seat in news.arrested:
        yield _("🚔 {name} was arrested last turn.", name=labels[seat])
    for seat in news.killed:
        yield _("🩸 {name} was killed last turn.", name=labels[seat])
    if not news.arrested and not news.killed:
        yield _("Nobody died last turn.")


def _confinement(scene: Scene, view: View) -> Markup | None:
    """It is outside the hidden text, so it reads the same for every character."""
    if view.confined is None:
        return None
    if view.confined != scene.seat.number:
        return _(
            "⛓ {name} is confined, and cannot kill this turn.", name=scene.labels[view.confined]
        )
    return _(
        "⛓ <b>You are confined.</b> This turn you cannot kill, even with a Death Note. "
        "Any other action works, and so does your accusation."
    )


def _meaning(me: Dossier, *, second: bool) -> Iterator[Markup]:
    action = me.action_for_name(second=second)
    verb = VERBS[action]
    yield _(
        "A name means: <b>{action}</b>. {question}", action=_(verb.name), question=_(verb.question)
    )
    if others := [other for other in me.named_actions if other is not action]:
        yield _("🔀 switches to {action}.", action=_(VERBS[others[0]].name))
    else:
        yield _("🔀 You have no other action this turn.")


def _earlier(scene: Scene, me: Dossier) -> Markup | None:
    """Collected notes are deleted from the chat, so each new one lists what they said."""
    notes = [
        _(
            "turn {turn} {note}",
            turn=page.turn,
            note=written(page.note or Note(Action.BLANK), scene.labels),
        )
        + ("" if page.paper is Paper.ORDINARY else " 📓")
        for page in me.pages[:-1][-EARLIER_NOTES_SHOWN:]
    ]
    return _("🗒 Earlier: {notes}", notes=listed(notes)) if notes else None


def _writing(scene: Scene, page: Page) -> Markup:
    if page.note is None:
        return _("✍️ Nothing is written yet.")
    return _("✍️ Written: <b>{note}</b>", note=written(page.note, scene.labels))


def _paper(me: Dossier, page: Page) -> tuple[Markup, Markup, Markup | None]:
    if page.paper is Paper.ORDINARY:
        paper = _("📄 This is an ordinary note.")
    elif page.paper is Paper.BORROWED:
        paper = _("📓 This is <b>Kira's own Death Note</b>, yours for this turn.")
    else:
        paper = _("📓 This is a <b>Death Note</b>.")
    limit = None
    if page.paper is not Paper.ORDINARY and me.character in INVESTIGATORS:
        limit = _("Investigators never kill, but nobody else can use this one now.")
    elif page.asleep:
        limit = _("A house rule keeps this Death Note from killing this turn.")
    identity = _("You are {character}.", character=bold(character_name(me.character)))
    return identity, paper, limit


def _known(scene: Scene, me: Dossier, proofs_needed: int) -> Iterator[Markup]:
    if me.kira is not None:
        yield _("🍎 Kira is {name}.", name=scene.name(me.kira))
    if seen := [scene.labels[seat] for seat in me.seen if seat in scene.view.in_play]:
        yield _("👁 Your Shinigami eyes show these players to be X: {names}", names=listed(seen))
    proofs = [found.against for found in me.evidence]
    if proofs:
        yield _("🗂 Evidence against: {names}", names=evidence_against(me, scene.labels))
    if any(proofs.count(seat) < proofs_needed for seat in proofs):
        yield _(HOUSE_RULES["two_proofs"])


def _learned(scene: Scene, last: Page | None) -> Iterator[Markup]:
    if last is None:
        return
    for found in last.evidence:
        yield _(_EVIDENCE[found.source], name=scene.name(found.against))
    if last.yellow_card:
        yield _("🟨 <b>Yellow card</b>: you were nearly killed last turn.")
    if not last.evidence and not last.yellow_card:
        yield _("You learned nothing new last turn.")


def _next_step(scene: Scene, page: Page) -> Markup | None:
    """Always one line, so that the buttons below it do not move."""
    if scene.match.guided or not offers_ready(scene):
        return None
    if not page.note:
        return _("Write a name or pass, and then tap Ready.")
    if scene.seat.ready_phase == scene.match.phase:
        return _("✅ You are ready. The notes are collected once everyone is.")
    return _("Tap Ready when you have finished talking.")
