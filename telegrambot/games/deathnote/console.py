"""The private console of a person who is the moderator. It shows every character and note."""

from collections.abc import Iterator

from django.utils import timezone

from gamecore.models import Match
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import Dossier, Fate, How, Paper, Stage, View
from gamecore.table import Table
from telegrambot.games.deathnote import tally
from telegrambot.games.deathnote.note import evidence_against, written
from telegrambot.games.deathnote.words import character_name
from telegrambot.text import Markup, _, blocks, bold, countdown, lines, spoiler
from telegrambot.ui import Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import clock_line, extend_button, pause_button, unwritten_question

screens = Screens()

_OUT = {How.KILLED: "💀", How.ARRESTED: "🔒"}
_FATES = {None: "", Fate.NO_EFFECT: "", Fate.WORKED: " ✅"}


@screens.add("deathnote.console")
def console_screen(scene: Scene) -> Screen | None:
    match = scene.match
    if scene.viewer is not Onlooker.ALL_SEEING or not match.live:
        return None
    view: View = scene.view
    dealing = view.stage is Stage.DEAL
    title = _("🍎 Your console for turn {turn}", turn=view.turn + dealing)
    last_turn = (
        bold(_("Last turn's notes (✅ worked, ❌ failed)")) if dealing and view.turn else None
    )
    seats = [_entry(scene, view, dossier) for dossier in view.dossiers]
    owing = Table(match).owing if scene.params.get("asking") == match.phase else []
    if dealing:
        advice, buttons = _deal_advice(scene), _deal_buttons(scene)
    elif owing and match.deadline:
        advice, buttons = bold(unwritten_question(owing)), _question_buttons(match)
    else:
        advice, buttons = _write_advice(scene, view), _clock_buttons(match, view)
    return Screen(
        blocks(
            scene.heading(title),
            _("Only you see this. Tap the hidden text to read it."),
            spoiler(blocks(lines(last_turn, *seats), lines(*_evidence(scene, view)))),
            _confinement(scene, view),
            advice,
        ),
        [
            *(buttons if match.status == Match.Status.RUNNING else ()),
            [
                tap(_("💬 Speak"), "speak", match.code),
                None if match.daily_at else pause_button(match),
                tap(_("Leave"), "quit", match.code),
            ],
        ],
        secret=True,
    )


def _entry(scene: Scene, view: View, dossier: Dossier) -> Markup:
    gone, page = view.out.get(dossier.seat), dossier.page(view.turn)
    entry = Markup("{} {} · {}").format(
        _OUT[gone.how] if gone else "▫️",
        scene.seats[dossier.seat].marked_label,
        character_name(dossier.character),
    )
    if page is None:
        return entry
    if page.paper is not Paper.ORDINARY:
        entry += " 📓"
    if page.note is None:
        return entry + " → …"
    return entry + " → " + written(page.note, scene.labels) + _FATES.get(page.fate, " ❌")


def _evidence(scene: Scene, view: View) -> Iterator[Markup]:
    for dossier in view.dossiers:
        if dossier.evidence and dossier.seat in view.in_play:
            names = evidence_against(dossier, scene.labels)
            who = scene.labels[dossier.seat]
            yield _("🗂 {who} has evidence against: {names}", who=who, names=names)


def _confinement(scene: Scene, view: View) -> Markup:
    labels = scene.labels
    if view.stage is Stage.DEAL and (seat := view.confined_in(view.turn + 1)) is not None:
        return _("⛓ {name} is confined, and cannot kill this turn.", name=labels[seat])
    return lines(*tally.entries(view, labels), tally.verdict(view, labels))


def _deal_advice(scene: Scene) -> Markup | None:
    limit = scene.match.timers.filter(kind="draw").first()
    if limit is None:
        return _("⏸ Paused")
    return lines(
        bold(_("Who gets the second Death Note?")),
        _(
            "⏳ If you have not chosen, I take over: {when}",
            when=countdown(limit.due_at, scene.room.zone),
        ),
    )


def _write_advice(scene: Scene, view: View) -> Markup:
    count = _("📥 Notes in: {count} of {total}", count=view.notes_in, total=len(view.in_play))
    advice = _("Collect when you judge it right. A note that is not written counts as blank.")
    return lines(count, None if scene.match.daily_at else advice, clock_line(scene))


def _deal_buttons(scene: Scene) -> Rows:
    match = scene.match
    buttons = [
        tap(scene.labels[seat], "deal", match.code, match.phase, seat)
        for seat in scene.view.in_play  # Kira too, or the missing name would give him away.
    ]
    return [*in_rows(buttons, 2), [tap(_("🎲 At random"), "deal", match.code, match.phase, "any")]]


def _clock_buttons(match: Match, view: View) -> Rows:
    if match.deadline is None or match.daily_at:
        return []
    overdue, all_in = match.deadline <= timezone.now(), view.notes_in == len(view.in_play)
    now = tap(
        _("📥 Collect now"), "gather", match.code, match.phase, style="success" if all_in else None
    )
    last_call = (
        [] if overdue or all_in else [tap(_("⏰ Last call"), "collect", match.code, match.phase)]
    )
    return [[now], [extend_button(match), *last_call]]


def _question_buttons(match: Match) -> Rows:
    """Waiting takes the place of Collect, so that a double tap collects nothing."""
    wait = tap(_("Keep waiting"), "gather", match.code, match.phase, "wait")
    sure = tap(_("📥 Collect anyway"), "gather", match.code, match.phase, "sure", style="danger")
    return [[wait], [sure]]
