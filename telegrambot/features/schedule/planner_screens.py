"""A room's upcoming matches, and the questions that lead to a new sign-up sheet."""

from datetime import UTC, datetime

from gamecore.actions.gathering.lobby import default_pace
from gamecore.games import GAMES
from gamecore.models import LIVE, Match
from telegrambot.features.room_times.room_time_screens import zone_advice, zone_buttons
from telegrambot.features.schedule import pickers, start_question
from telegrambot.games.registry import game_title, match_title
from telegrambot.text import Markup, _, blocks, bold, lines, moment
from telegrambot.ui import Button, Rows, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import as_of

screens = Screens()


@screens.add("schedule.list")
def upcoming(scene: Scene) -> Screen:
    live = scene.room.matches.filter(status__in=LIVE).select_related("schedule").defer("state")
    matches = sorted(
        (match for match in live if not match.is_quick_and_current),
        key=lambda match: match.deadline or match.starts_at or match.created_at,
    )
    entries = [lines(match_title(match), _state(scene, match)) for match in matches]
    buttons = [
        tap(game_title(match.game) + f" · {match.code}", "status", match.code) for match in matches
    ]
    return Screen(
        blocks(
            lines(bold(_("🗓 Coming up")), as_of(scene.room.zone)),
            *(entries or [_("Nothing is scheduled.")]),
            _("To plan a match, tap below or send something like /schedule deathnote fri 9pm."),
        ),
        [*in_rows(buttons, 1), [tap(_("🗓 Schedule a match"), "schedule", style="primary")]],
        silent=True,
    )


@screens.add("schedule.planner")
def planner(scene: Scene) -> Screen:
    """Asks the next question about a match that is being planned. The params are a `Draft`."""
    draft, room = scene.params, scene.room
    game, step = draft["game"], draft["step"]
    rows: Rows
    if step == "zone":
        question = lines(_("Which time zone is this group in? I ask only once."), zone_advice())
        rows = [*zone_buttons(room.zone, "plan", "zone")]
    elif step == "game":
        question = _("Which game?")
        rows = [[_make(game_title(key), "game", key)] for key in GAMES]
    elif step == "pace":
        at = datetime.fromtimestamp(draft["at"], UTC)
        question = blocks(f"🗓 {moment(at, room.zone)}", pickers.pace_question(game))
        usual = default_pace(room, game).seconds
        rows = pickers.pace_buttons(room, game, at, [usual], _make)
    else:
        question, rows = start_question.draw(start_question.stored(draft, step), room, _make)
    heading = lines(bold(_("🗓 Schedule a match")), game_title(game) if game else None)
    return Screen(
        blocks(heading, question), [*rows, [_make(_("Never mind"), "close", 0)]], silent=True
    )


def _make(label: str, step: str, value: object) -> Button:
    return tap(label, "plan", step, value)


def _state(scene: Scene, match: Match) -> Markup:
    zone = scene.room.zone
    if match.status == Match.Status.PAUSED:
        return _("⏸ Paused")
    if match.countdown_to:
        return _("⏳ Deadline: {when}", when=moment(match.countdown_to, zone))
    if match.began_at:
        return _("The match is under way.")
    if match.starts_at is None:
        return _("Waiting in the lobby")
    return lines(
        _("🗓 Starts {when}", when=moment(match.starts_at, zone)),
        _("🔁 Every week") if match.schedule.weekly else None,
        _("{count} signed up", count=match.seats.count()),
    )
