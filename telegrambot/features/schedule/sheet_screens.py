"""A scheduled match's lobby. The host's pages change its lower half, so anybody can still join."""

from datetime import UTC, datetime
from functools import partial

from gamecore.actions.gathering import series, starts
from gamecore.games import length_for
from gamecore.models import Match, Seat
from gamecore.timing import forecast
from gamecore.timing.durations import DAY, HOUR, MINUTE
from telegrambot.features.lobby import lobby_screens
from telegrambot.features.lobby.lobby_screens import unscheduled_lobby
from telegrambot.features.schedule import pickers, start_question
from telegrambot.games.registry import TELEGRAM_GAMES, match_title
from telegrambot.text import (
    Markup,
    _,
    blocks,
    bold,
    duration,
    lines,
    local_moment,
    moment,
    ngettext,
    with_zone,
)
from telegrambot.ui import Button, Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import menu_button

screens = Screens()


@screens.add("lobby")
def lobby_or_sheet(scene: Scene) -> Screen | None:
    match = scene.match
    if match.starts_at and hasattr(match, "schedule") and match.status == Match.Status.LOBBY:
        return _sheet(scene)
    return unscheduled_lobby(scene)


def _sheet(scene: Scene) -> Screen:
    match, game = scene.match, TELEGRAM_GAMES[scene.match.game]
    code = match.code
    question, rows = _host_page(scene)
    recommendation, _button = lobby_screens.recommended_preset(scene)
    if match.schedule.confirming:
        join = tap(_("✅ I'll be there"), "confirm", code, style="success")
    else:
        join = tap(_("🙋 Sign up"), "join", code, style="primary")
    return Screen(
        blocks(
            lines(match_title(match), _(game.words.pitch)),
            lines(start_line(match), weekly_line(match), _quiet_hours_warning(match)),
            lines(_pace(match), _pace_after(match), *game.lobby_notes(match), *_length(scene)),
            recommendation,
            lines(_host_off_the_list(scene), _signed_up(scene)),
            bold(question) if question else _what_next(match),
        ),
        [[join, tap(_("Leave"), "leave", code)], *rows],
    )


def start_line(match: Match) -> Markup:
    zone = match.room.zone
    when = with_zone(bold(local_moment(starts.start_of(match), zone)), zone)
    return _("🗓 Starts {when}", when=when)


def weekly_line(match: Match) -> Markup | None:
    if not match.schedule.weekly:
        return None
    if match.schedule.moved_from is None:
        return _("🔁 Every week")
    when = moment(series.next_start(match), match.room.zone)
    return _("🔁 Moved this week only. The one after is on {when}.", when=when)


def _quiet_hours_warning(match: Match) -> Markup | None:
    """A start keeps its moment when the zone changes, and so it can land in quiet hours."""
    start = series.start_in_quiet_hours(match)
    if start is None:
        return None
    return _(
        "⚠️ {when} is in this group's quiet hours, when my messages do not ring. "
        "The host can move it under Options.",
        when=moment(start, match.room.zone),
    )


def _host_off_the_list(scene: Scene) -> Markup | None:
    match = scene.match
    listed = (match.moderator_id, *(seat.player_id for seat in scene.seats))
    if match.host is None or match.host_id in listed:
        return None
    return _("👑 Host: {name}", name=match.host.name)


def _pace(match: Match) -> Markup:
    if length_for(match.game).in_turns:
        return lobby_screens.pace_line(match)
    return _("⏱ Up to {length} for each move", length=duration(match.turn_seconds))


def _pace_after(match: Match) -> Markup | None:
    if not (match.schedule.weekly and match.schedule.usual_pace):
        return None
    pace = series.next_pace(match)
    name = (
        with_zone(pickers.pace_name(pace), pace.zone) if pace.daily_at else pickers.pace_name(pace)
    )
    return _("🔁 This pace is for this week only. After that: {pace}", pace=name)


def _length(scene: Scene) -> list[Markup]:
    match, rules, length = scene.match, scene.match.rules, length_for(scene.match.game)
    starts_at, last_day = starts.start_of(match), match.schedule.ends_on
    seats = len(scene.seats) if len(scene.seats) >= rules.min_seats else rules.best_seats
    options, limit = match.options, []
    if last_day:
        end = forecast.end_of_day(last_day, match.room.zone)
        fit = max(1, forecast.turns_between(match.pace, starts_at, end))
        options, day = (
            length.limited_to(fit, options),
            with_zone(pickers.day_name(last_day), match.room.zone),
        )
        if length.final_move:
            limit = [_("🏁 Ends by {day}, on the scores as they stand", day=day)]
        else:
            limit = [
                ngettext(
                    "🏁 Ends by {day}, which allows {count} turn",
                    "🏁 Ends by {day}, which allows {count} turns",
                    fit,
                    day=day,
                )
            ]
    phases = length.likely_phases(seats, options)
    whole = forecast.after_turns(match.pace, starts_at, max(1, round(phases * length.time_used)))
    taken = _roughly((whole - starts_at).total_seconds())
    if length.in_turns:
        likely = ngettext(
            "⌛ Likely to take {count} turn, about {length}",
            "⌛ Likely to take {count} turns, about {length}",
            phases,
            length=taken,
        )
    else:
        likely = _("⌛ Likely to take {count} moves, about {length}", count=phases, length=taken)
    return [likely, *limit]


def _roughly(seconds: float) -> Markup:
    unit = DAY if seconds >= 2 * DAY else HOUR if seconds >= 2 * HOUR else MINUTE
    return duration(max(1, round(seconds / unit)) * unit)


def _signed_up(scene: Scene) -> Markup:
    if not scene.match.schedule.confirming:
        return lobby_screens.seat_list(scene)
    awaited = starts.unconfirmed(scene.match)

    def mark(seat: Seat) -> str:
        return (" ❔" if seat.pk in awaited else " ✅") if seat.player_id else ""

    return lobby_screens.seat_list(scene, mark)


def _what_next(match: Match) -> Markup:
    least = match.rules.min_seats
    if match.schedule.confirming:
        asking = _("The match begins with those who have a ✅.")
    else:
        lead = duration(int(starts.confirmation_time(match).total_seconds()))
        asking = _("I ask you to confirm {lead} ahead, and begin with those who do.", lead=lead)
    if match.schedule.fill:
        short = _("With fewer than {least}, computer players fill in.", least=least)
    else:
        short = _("With fewer than {least}, the match is called off.", least=least)
    return lines(asking, short)


def _host_page(scene: Scene) -> tuple[Markup | None, Rows]:
    match, room = scene.match, scene.room
    page, value = scene.params.get("page", ""), scene.params.get("value", 0)
    make = partial(_make, match)
    back = [make(_("‹ Back"), "options", 0)]
    if page == "options":
        return None, _options(scene)
    if page in start_question.PAGES:
        question, rows = start_question.draw(start_question.stored(scene.params, page), room, make)
        return question, rows if page in ("day", "half") else [*rows, back]
    if page == "scope":
        when = moment(datetime.fromtimestamp(value * 60, UTC), room.zone)
        once, always = (
            make(_("This week only"), "once", value),
            make(_("Every week"), "always", value),
        )
        question = _("Move to {when}: this week only, or every week?", when=when)
        return question, [[once, always], back]
    if page == "paces":
        quick = TELEGRAM_GAMES[match.game].turn_lengths
        rows = pickers.pace_buttons(room, match.game, starts.start_of(match), quick, make)
        return pickers.pace_question(match.game), [*rows, back]
    if page == "ends":
        first = starts.start_of(match).astimezone(room.zone).date()
        rows = pickers.day_buttons(room, first, value, make, "end")
        question = _("By which day must it be over? You can also reply, as in sunday.")
        return question, [*rows, [make(_("No last day"), "end", 0), *back]]
    if page == "cancel" and match.schedule.weekly:
        skip = tap(_("Skip this week"), "sheet", match.code, "skipped", 0, style="danger")
        end = tap(_("End the series"), "sheet", match.code, "cancelled", 0, style="danger")
        when = moment(series.next_start(match), room.zone)
        question = _("Skip this week and go on with {when}, or end the series?", when=when)
        # Back stands where the button that led here was, in case of a double tap.
        return question, [[skip, *back], [end]]
    if page == "cancel":
        yes = tap(_("Yes, cancel it"), "sheet", match.code, "cancelled", 0, style="danger")
        return _("Cancel this match?"), [[yes, *back]]
    return None, [
        [make(pickers.pace_name(match.pace), "paces", 0), make(_("🗓 Options"), "options", 0)],
        [lobby_screens.recommended_preset(scene)[1]],
        [lobby_screens.moderator_button(match), menu_button(match)],
    ]


def _options(scene: Scene) -> Rows:
    """As in any lobby, a switch shows what is set and carries the other value."""
    match, plan = scene.match, scene.match.schedule
    make = partial(_make, match)
    rules = [
        item
        for item in lobby_screens.option_buttons(scene)
        if not (item.data or "").startswith("length:")
    ]
    short = _("🤖 Too few: fill") if plan.fill else _("🚫 Too few: call off")
    cancel = _("✖️ Skip or cancel") if plan.weekly else _("✖️ Cancel the match")
    buttons = [
        make(_("🗓 Move"), "days", 0),
        make(pickers.pace_name(match.pace), "paces", 0),
        make(_("🔁 Every week") if plan.weekly else _("1️⃣ Just once"), "weekly", 1 - plan.weekly),
        make(short, "fill", 1 - plan.fill),
        *([make(_("🏁 Last day"), "ends", 0)] if match.slow else []),
        *rules,
    ]
    return [
        *in_rows(buttons, 2),
        [tap(_("▶️ Begin now"), "begin", match.code), make(cancel, "cancel", 0)],
        [make(_("‹ Back"), "front", 0)],
    ]


def _make(match: Match, label: str, step: str, value: object) -> Button:
    return tap(label, "sheet", match.code, step, value)
