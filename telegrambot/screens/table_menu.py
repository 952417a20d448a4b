"""The menu behind the board's Table button, its questions, and news of the next lobby."""

from collections.abc import Sequence

from gamecore.actions.hosting import absences, table_controls
from gamecore.models import Match, Seat
from gamecore.models.hosting import Vote
from gamecore.models.schedules import Schedule
from gamecore.table import Table
from telegrambot.outbound import outbox
from telegrambot.screens.base import Button, Scene, Screen, in_rows, screen, tap
from telegrambot.screens.lobby import match_title, pace_line
from telegrambot.screens.moderation import label_of
from telegrambot.screens.schedule.sheet import start_line
from telegrambot.text import Markup, _, blocks, bold, duration, lines, listed

MENU = "table"


def tidy_up(table: Table) -> None:
    """Leave no live-looking buttons behind a match that is over."""
    outbox.remove_from_group(table, MENU)
    for vote in table.match.votes.filter(status=Vote.Status.OPEN):
        outbox.close_in_group(table, vote.slot)


def extend_button(match: Match) -> Button:
    text = _("⏱ Add {length}", length=duration(table_controls.usual_extension(match)))
    return tap(text, "extend", match.code, match.phase, table_controls.extensions_this_turn(match))


def pause_button(match: Match) -> Button:
    if match.status == Match.Status.PAUSED:
        return tap(_("▶️ Resume"), "resume", match.code)
    return tap(_("⏸ Pause"), "pause", match.code)


@screen("table.menu")
def menu(scene: Scene) -> Screen | None:
    match, code, alone = scene.match, scene.match.code, scene.room.private
    if not match.live:
        return None
    rights = _("Anybody can use the top row. The rest is for the host and the group's admins.")
    host = _("👑 Host: {name}", name=label_of(scene, match.host_id)) if match.host_id else None
    leave = tap(_("Leave"), "leave" if match.status == Match.Status.LOBBY else "quit", code)
    notify = tap(_("🔔 Next match"), "notify", 1)
    return Screen(
        lines(match_title(match), *(() if alone else (host, rights))),
        [
            [] if alone else [tap(_("📋 Status"), "status", code), notify, leave],
            *in_rows(_clock_buttons(match), 2),
            [
                None if alone else tap(_("🚪 Remove a player"), "table", code, "kick"),
                tap(_("🛑 Call it off"), "table", code, "abort"),
            ],
            [tap(_("Close"), "table", code, "close")],
        ],
        silent=True,
    )


def _clock_buttons(match: Match) -> list[Button]:
    if match.status == Match.Status.LOBBY or match.daily_at:
        return []
    if match.status == Match.Status.PAUSED:
        return [pause_button(match)]
    collect = _("📥 Collect") if Table(match).phase.closing_move else _("⏩ Hurry")
    return [
        extend_button(match),
        tap(collect, "collect", match.code, match.phase),
        pause_button(match),
    ]


@screen("table.kick")
def kick_menu(scene: Scene) -> Screen | None:
    match = scene.match
    if not match.live:
        return None
    chosen = scene.params.get("chosen")
    people = [p.pk for p in absences.removable(Table(match)) if p.pk != scene.params["by"]]
    buttons = [
        tap(("✓ " if pk == chosen else "") + label_of(scene, pk), "kick", match.code, pk)
        for pk in people
    ]
    # The names keep their places, so the second half of a double tap cannot land on the last row.
    last_row = [tap(_("‹ Back"), "table", match.code, "menu")]
    if chosen in people:
        name = label_of(scene, chosen)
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


def unwritten_question(owing: Sequence[Seat]) -> Markup:
    names = listed(seat.label for seat in owing)
    return _("Not written yet: {names}. Collect anyway, and count those as blank?", names=names)


@screen("table.collect", perishable=True)
def collect_question(scene: Scene) -> Screen | None:
    match, table = scene.match, Table(scene.match)
    if not (scene.same_phase and table_controls.would_blank_notes(table)):
        return None
    sure = tap(_("📥 Collect anyway"), "collect", match.code, match.phase, "sure", style="danger")
    back = None if scene.private else tap(_("‹ Back"), "table", match.code, "menu")
    question = lines(match_title(match), unwritten_question(table.owing))
    return Screen(question, [[sure, back]], silent=True)


@screen("table.abort")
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
        [
            [
                tap(_("🛑 Call it off"), "abort", match.code, style="danger"),
                tap(_("‹ Back"), "table", match.code, "menu"),
            ]
        ],
        silent=True,
    )


@screen("table.leave", perishable=True)
def leave_question(scene: Scene) -> Screen | None:
    match, asker = scene.match, scene.params["by"]
    seated = any(seat.player_id == asker and seat.by_person for seat in scene.seats)
    if not (match.live and (seated or (match.moderated and asker == match.moderator_id))):
        return None
    if asker == match.moderator_id:
        effect = _("I will take the Shinigami's chair, and you cannot have it back.")
    elif sum(seat.by_person for seat in scene.seats) == 1:
        effect = _("You are the last person here, so the match will be called off.")
    elif any(seat.player_id == asker and not Table(match).in_play(seat) for seat in scene.seats):
        effect = _("You are out already, so it does not change your result.")
    else:
        effect = _(
            "A computer player takes your seat. "
            "It counts as a loss, unless you come back with /me before the end."
        )
    question = _("{name}, do you want to leave the match?", name=bold(label_of(scene, asker)))
    return Screen(
        blocks(_place(scene), lines(question, effect)),
        [
            [
                tap(_("Yes, leave"), "gone", match.code, asker, 1, style="danger"),
                tap(_("No, stay"), "gone", match.code, asker, 0),
            ]
        ],
        silent=not scene.private,
    )


def _place(scene: Scene) -> str:
    return scene.heading(_("Leave")) if scene.private else match_title(scene.match)


@screen("table.watching")
def watching(scene: Scene) -> Screen:
    text = _("🔔 I will tell you when the next lobby opens in {room}.", room=bold(scene.room.title))
    return Screen(text)


@screen("private.lobby_open", perishable=True)
def lobby_open(scene: Scene) -> Screen | None:
    match = scene.match
    if match.status != Match.Status.LOBBY:
        return None
    return Screen(
        blocks(
            scene.heading(_("🔔 A lobby is open")),
            lines(match_title(match), pace_line(match)),
            _("To hear of the one after this too, send /notify in the group again."),
        ),
        [[scene.link(_("🙋 Join"), f"join_{match.code}")]],
    )
