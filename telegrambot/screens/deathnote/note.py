"""The note: one private message a turn, on which a player writes their action."""

from collections.abc import Iterator, Sequence

from gamecore.rules.deathnote import (
    INVESTIGATORS,
    Action,
    Dossier,
    Note,
    Page,
    Paper,
    Source,
    Stage,
    View,
)
from telegrambot.screens.base import Button, Scene, Screen, in_rows, screen, tap
from telegrambot.screens.board import clock_line
from telegrambot.screens.deathnote.hints import hint
from telegrambot.screens.deathnote.recap import recap
from telegrambot.screens.deathnote.words import HOUSE_RULES, VERBS, character_name
from telegrambot.screens.diary import diary_button
from telegrambot.screens.game import game_tap
from telegrambot.screens.lobby import pace_line
from telegrambot.screens.notices import missed_warning
from telegrambot.text import N_, Markup, _, blocks, bold, lines, listed, spoiler

_EVIDENCE = {
    Source.TRACE: N_("🔎 Your trace was right: {name} wrote that name."),
    Source.BLOCK: N_("🛡 Your block stopped a kill: {name} was writing a name."),
    Source.LEGACY: N_("🍫 Mello's legacy has reached you: {name} is Kira."),
}


@screen("deathnote.note")
def note(scene: Scene) -> Screen:
    view: View = scene.view
    if view.stage is not Stage.WRITE or view.turn != scene.params["turn"]:
        return collected(scene, view, scene.params["turn"])
    picking = Action(scene.params["action"]) if "action" in scene.params else None
    return note_for(scene, view, picking)


def note_for(scene: Scene, view: View, picking: Action | None) -> Screen:
    me = view.me
    assert me is not None
    page = me.pages[-1]
    quiet = not view.options.first_note_works(view.turn)
    # The clock starts only once this message has arrived.
    clock = clock_line(scene) or pace_line(scene.match)
    writing = bold(_(VERBS[picking].question)) if picking else _writing(scene, page)
    secrets = blocks(
        lines(_paper(me, page), *_known(scene, me, view.options.proofs_needed)),
        lines(*_learned(scene, me.page(view.turn - 1))),
        writing,
    )
    return Screen(
        blocks(
            scene.heading(_("📓 Your note for turn {turn}", turn=view.turn)),
            _("Tap the hidden text to read it. You can rewrite it until it is collected."),
            spoiler(secrets),
            hint(me, picking, quiet=quiet) if scene.room.private else None,
            recap(scene, view),
            lines(missed_warning(scene.seat), _next_step(scene, page), clock),
        ),
        _targets(scene, picking, me.actions[picking]) if picking else _actions(scene, me),
        secret=True,
    )


def written(note: Note, labels: Sequence[str]) -> Markup:
    name = "" if note.target is None else labels[note.target]
    return _(VERBS[note.action].written, name=name)


def offers_ready(scene: Scene) -> bool:
    return not scene.match.daily_at and not scene.match.moderated


@screen("deathnote.reminder")
def reminder(scene: Scene) -> Screen | None:
    view: View = scene.view
    if view.stage is not Stage.WRITE or not view.me or view.me.pages[-1].note:
        return None
    return Screen(
        blocks(
            scene.heading(_("⏰ Your note is still blank")),
            lines(_("Write on your note, or pass."), clock_line(scene)),
        ),
        # What stands above may be a forgery, or another match's note.
        [[tap(_("📓 My note"), "me", scene.match.code, style="primary")]],
    )


def collected(scene: Scene, view: View, turn: int) -> Screen:
    assert view.me is not None
    page = view.me.pages[turn - 1]
    return Screen(
        blocks(
            scene.heading(_("📓 Your note for turn {turn}", turn=page.turn)),
            _("This note has been collected."),
            spoiler(lines(*_learned(scene, view.me.page(page.turn - 1)), _writing(scene, page))),
        ),
        secret=True,
        silent=True,
    )


def _writing(scene: Scene, page: Page) -> Markup:
    if page.note is None:
        return _("✍️ Nothing is written yet.")
    return _("✍️ Written: <b>{note}</b>", note=written(page.note, scene.labels))


def _paper(me: Dossier, page: Page) -> Markup:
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
    return lines(identity, paper, limit)


def _known(scene: Scene, me: Dossier, proofs_needed: int) -> Iterator[Markup]:
    if me.kira is not None:
        yield _("🍎 Kira is {name}.", name=scene.name(me.kira))
    proofs = [found.against for found in me.evidence]
    if proofs:
        counted = (
            scene.labels[seat] + (f" ×{proofs.count(seat)}" if proofs.count(seat) > 1 else "")
            for seat in sorted(set(proofs))
        )
        yield _("🗂 Evidence against: {names}", names=listed(counted))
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
    if not page.note or not offers_ready(scene):
        return None
    if scene.seat.ready_phase == scene.match.phase:
        return _("✅ You are ready. The notes are collected once everyone is.")
    return _("Tap Ready when you have finished talking.")


def _actions(scene: Scene, me: Dossier) -> list[Sequence[Button]]:
    match = scene.match
    rows = in_rows([game_tap(_(VERBS[action].button), match, action) for action in me.actions], 3)
    if me.pages[-1].note or match.slow:
        rows.append([diary_button(match)])
    if me.pages[-1].note and offers_ready(scene):
        if scene.seat.ready_phase == match.phase:
            rows.append([tap(_("I need more time"), "ready", match.code, match.phase, 0)])
        else:
            rows.append([tap(_("✅ Ready"), "ready", match.code, match.phase, 1, style="success")])
    return rows


def _targets(scene: Scene, action: Action, targets: Sequence[int]) -> list[Sequence[Button]]:
    def label(target: int) -> str:
        name = scene.labels[target]
        return _("{name} (me)", name=name) if target == scene.seat.number else name

    buttons = [game_tap(label(target), scene.match, action, target) for target in targets]
    return [*in_rows(buttons, 2), [game_tap(_("‹ Back"), scene.match, "back")]]
