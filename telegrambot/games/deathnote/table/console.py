"""A human Shinigami's console."""

from typing import Any

from django.utils import timezone

from gamecore.models import SPEECH_LIMIT
from gamecore.rules.deathnote import Stage, View
from telegrambot.games.deathnote.note import evidence_against
from telegrambot.games.live_table import TableScene
from telegrambot.text import _
from telegrambot.ui import tap
from telegrambot.ui.board import unwritten_question
from telegrambot.ui.html import render_or_reuse


def context(scene: TableScene) -> dict[str, Any]:
    view: View = scene.view
    labels = scene.labels
    console = {
        "console": True,
        "secrets": scene.drawn,
        "evidence": [
            _(
                "🗂 {who} has evidence against: {names}",
                who=labels[dossier.seat],
                names=evidence_against(dossier, labels),
            )
            for dossier in view.dossiers
            if dossier.evidence and dossier.seat in view.in_play
        ],
        "speech_limit": SPEECH_LIMIT,
    }
    if not scene.running:
        return console
    return console | (_dealing(scene) if view.stage is Stage.DEAL else _collecting(scene, view))


def _dealing(scene: TableScene) -> dict[str, Any]:
    match = scene.match
    limit = match.timers.filter(kind="draw").first()
    at = f"{match.code}:{match.phase}"
    return {
        "step": _("Tap the seat that gets the second Death Note."),
        "deal_by": limit and round(limit.due_at.timestamp() * 1000),
        "sheet": render_or_reuse("deathnote/table/seat_sheet.html", at=at, dealing=True),
        "buttons": [tap(_("🎲 At random"), "deal", match.code, match.phase, "any")],
    }


def _collecting(scene: TableScene, view: View) -> dict[str, Any]:
    match = scene.match
    step = _("📥 Notes in: {count} of {total}", count=view.notes_in, total=len(view.in_play))
    if match.deadline is None or match.daily_at:
        return {"step": step}
    owing = [seat for seat in scene.owing if seat.by_person]
    if not owing:
        now = tap(_("📥 Collect now"), "gather", match.code, match.phase, "sure", style="success")
        return {"step": step, "buttons": [now]}
    last_call = tap(_("⏰ Last call"), "lastcall", match.code, match.phase)
    return {
        "step": step,
        "buttons": [last_call] if match.deadline > timezone.now() else [],
        "unwritten": unwritten_question(owing),
    }
