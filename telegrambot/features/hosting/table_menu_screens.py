"""The menu behind the board's Table button, and the questions that it asks."""

from gamecore.actions.hosting import absences, table_controls
from gamecore.models import Match, Schedule
from gamecore.table import Table
from telegrambot.features.schedule.sheet_screens import start_line
from telegrambot.games.registry import match_title
from telegrambot.text import _, bold, lines
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import extend_button, pause_button, unwritten_question

screens = Screens()


@screens.add("table.menu")
def main_menu(scene: Scene) -> Screen | None:
    match, code, alone = scene.match, scene.match.code, scene.room.private
    if not match.live:
        return None
    rights = _("Anybody can use the top row. The rest is for the host and the group's admins.")
    invited = scene.room.by_invitation
    if invited:
        rights = _("Anybody can use the top row. The rest is for the host.")
    host = _("👑 Host: {name}", name=scene.label_of(match.host_id)) if match.host_id else None
    leave = tap(_("Leave"), "leave" if match.status == Match.Status.LOBBY else "quit", code)
    notify = None if scene.private else tap(_("🔔 Next match"), "notify", 1)
    return Screen(
        lines(match_title(match), *(() if alone else (host, rights))),
        [
            [] if alone else [tap(_("📋 Status"), "status", code), notify, leave],
            *in_rows(_clock_buttons(match), 2),
            [
                None if alone else tap(_("🚪 Remove a player"), "table", code, "kick"),
                tap(_("🛑 Call it off"), "table", code, "abort"),
            ],
            [tap(_("🔗 Invitation link"), "invite", code, "link") if invited else None],
            [tap(_("Close"), "table", code, "close")],
        ],
        silent=True,
    )


def _clock_buttons(match: Match) -> list[Button]:
    if match.status == Match.Status.LOBBY or match.daily_at or match.guided:
        return []
    if match.status == Match.Status.PAUSED:
        return [pause_button(match)]
    collect = _("📥 Collect") if Table(match).phase.closing_move else _("⏩ Hurry")
    buttons = (
        extend_button(match),
        tap(collect, "collect", match.code, match.phase),
        pause_button(match),
    )
    return [button for button in buttons if button]


@screens.add("table.kick")
def kick_menu(scene: Scene) -> Screen | None:
    match = scene.match
    if not match.live:
        return None
    chosen = scene.params.get("chosen")
    people = [p.pk for p in absences.removable(Table(match)) if p.pk != scene.params["by"]]
    buttons = [
        tap(("✓ " if pk == chosen else "") + scene.label_of(pk), "kick", match.code, pk)
        for pk in people
    ]
    # The names keep their places, so the second half of a double tap cannot land on the last row.
    last_row = [_back(match)]
    if chosen in people:
        name = scene.label_of(chosen)
        question = _("Shall I remove {name}? They cannot come back to this match.", name=bold(name))
        label = _("🚪 Remove {name}", name=name)
        last_row.append(tap(label, "kick", match.code, chosen, "sure", style="danger"))
    elif people:
        question = _("Whom should I remove? They cannot come back to this match.")
    else:
        question = _("There is nobody else to remove.")
    return Screen(
        lines(match_title(match), question), [*in_rows(buttons, 2), last_row], silent=True
    )


@screens.add("table.collect", perishable=True)
def collect_question(scene: Scene) -> Screen | None:
    match, table = scene.match, Table(scene.match)
    if not (scene.same_phase and table_controls.would_force_passes(table)):
        return None
    sure = tap(_("📥 Collect anyway"), "collect", match.code, match.phase, "sure", style="danger")
    back = None if scene.private else _back(match)
    question = lines(match_title(match), unwritten_question(table.owing))
    return Screen(question, [[sure, back]], silent=True)


@screens.add("table.abort")
def abort_question(scene: Scene) -> Screen | None:
    match = scene.match
    if not match.live:
        return None
    voted_on = match.began_at and not scene.room.private
    sheet = None if match.began_at else Schedule.objects.filter(match=match).first()
    return Screen(
        lines(
            match_title(match),
            None if sheet is None else start_line(match),
            _("Call the match off, with no result?"),
            _("The weekly repeat stops too.") if sheet and sheet.weekly else None,
            _("If a player asks, the people playing vote on it.") if voted_on else None,
        ),
        [[tap(_("🛑 Call it off"), "abort", match.code, style="danger"), _back(match)]],
        silent=True,
    )


def _back(match: Match) -> Button:
    return tap(_("‹ Back"), "table", match.code, "menu")
