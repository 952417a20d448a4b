"""What a command did to a lobby that may be far up the chat, and the questions that one asks."""

from gamecore.actions.gathering import starts
from gamecore.games import length_for
from gamecore.models import Match
from gamecore.refusal import Refusal
from gamecore.timing.pace import Pace
from telegrambot.features.lobby.lobby_screens import SLOW_TURN_LENGTHS
from telegrambot.games.registry import TELEGRAM_GAMES, game_title, match_title
from telegrambot.refusals import explain
from telegrambot.text import N_, Markup, _, blocks, bold, duration, lines, listed, moment
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.pace_arguments import pace_argument, pace_of

screens = Screens()

_CHANGES = {
    "joined": N_("🙋 {name} has signed up."),
    "left": N_("{name} is no longer signed up."),
    "computers": N_("🤖 {name} raised the number of computer players to {count}."),
}


@screens.add("lobby.changed")
def changed(scene: Scene) -> Screen:
    name, count = bold(scene.label_of(scene.params["by"])), scene.params.get("count")
    text = _(_CHANGES[scene.params["change"]], name=name, count=count)
    return Screen(lines(match_title(scene.match), _start(scene.match), text), silent=True)


@screens.add("lobby.pace")
def pace_question(scene: Scene) -> Screen:
    """For a /new whose turn length has several readings, or none."""
    game = scene.params["game"]

    def button(pace: Pace) -> Button:
        times = listed(f"{clock:%H:%M}" for clock in pace.daily_at)
        label = _("📅 Daily at {times}", times=times) if times else duration(pace.seconds)
        return tap(label, "new", game, pace_argument(pace))

    paces = [pace_of(argument) for argument in scene.params["could_mean"]]
    if paces and length_for(game).in_turns:
        text, rows = _("When should I collect the notes?"), in_rows(list(map(button, paces)), 1)
    else:
        lengths = (*TELEGRAM_GAMES[game].turn_lengths, *SLOW_TURN_LENGTHS)
        offer = _("Or tap a turn length to open a lobby for {game}.", game=game_title(game))
        text = lines(explain(Refusal("new_usage")), offer)
        rows = in_rows([button(Pace(seconds)) for seconds in lengths], 3)
    return Screen(text, rows, silent=True)


@screens.add("early_start", perishable=True)
def early_start_question(scene: Scene) -> Screen | None:
    match = scene.match
    if match.status != Match.Status.LOBBY:
        return None
    awaited = starts.unconfirmed(match)
    unconfirmed = [
        seat.label
        for seat in scene.seats
        if seat.player_id not in (None, match.host_id)
        and (seat.pk in awaited or not match.schedule.confirming)
    ]
    question = lines(
        bold(_("Begin it now, ahead of time?")),
        _("Everybody who has signed up is dealt in."),
        _("Not confirmed: {names}", names=listed(unconfirmed)) if unconfirmed else None,
    )
    asked = scene.params["asked"]
    yes = tap(_("Yes, begin now"), "early", match.code, asked, 1, style="danger")
    no = tap(_("No, keep the time"), "early", match.code, asked, 0)
    return Screen(
        blocks(lines(match_title(match), _start(match)), question), [[yes, no]], silent=True
    )


def _start(match: Match) -> Markup | None:
    if match.starts_at is None:
        return None
    return _("🗓 Starts {when}", when=bold(moment(match.starts_at, match.room.zone)))
