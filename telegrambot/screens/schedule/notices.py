"""What the group and the signed-up are told between the sheet and the start."""

from gamecore.actions.gathering import starts
from gamecore.models import Match
from telegrambot.screens.base import Button, Scene, Screen, screen, tap
from telegrambot.screens.lobby import game_title, match_title
from telegrambot.screens.notices import notice
from telegrambot.screens.refusals import reasons
from telegrambot.screens.schedule.sheet import start_line
from telegrambot.text import N_, Markup, _, blocks, lines

_CALLED_OFF = {
    "cancelled": N_("The match was cancelled."),
    "too_few": N_("Too few players confirmed, so the match is called off."),
    "missed": N_("I was away when it should have begun, so the match is called off. Sorry."),
    "no_room": N_("I cannot write in the group, so the match is called off."),
}


@screen("notice.confirm", perishable=True)
def confirm_in_group(scene: Scene) -> Screen | None:
    if not scene.match.schedule.confirming:
        return None
    text = _("It begins soon. Confirm if you are in; there is still time to join, too.")
    return _before_start(scene, text, _confirm_button(scene.match))


@screen("private.confirm", perishable=True)
def confirm(scene: Scene) -> Screen | None:
    match = scene.match
    if match.status != Match.Status.LOBBY or not match.schedule.confirming:
        return None
    if match.moderator_id == scene.player.pk:
        return _new_time(scene, _("🍎 You are the Shinigami"))
    if (seat := scene.own_seat) is None:
        return None
    heading = scene.heading(_("🗓 Are you still in?"))
    what = lines(game_title(match.game), start_line(match))
    leave = tap(_("I can't make it"), "decline", match.code)
    if seat.pk not in starts.unconfirmed(match):
        confirmed = _("✅ You are in. Your cards will come here.")
        return Screen(blocks(heading, what, confirmed), [[leave]], silent=True)
    advice = _("The match begins with those who confirm.")
    return Screen(blocks(heading, what, advice), [[_confirm_button(match), leave]])


@screen("private.not_confirmed")
def not_confirmed(scene: Scene) -> Screen:
    text = _("You did not confirm, so it began without you.")
    return Screen(blocks(scene.heading(game_title(scene.match.game)), text), silent=True)


@screen("notice.start_moved", perishable=True)
def moved(scene: Scene) -> Screen | None:
    return _before_start(scene, _("The match has been moved."))


@screen("private.start_moved", perishable=True)
def moved_in_private(scene: Scene) -> Screen | None:
    return _new_time(scene, _("The match has been moved."))


@screen("notice.start_put_off", perishable=True)
def put_off(scene: Scene) -> Screen | None:
    return _before_start(scene, _("🔌 I was away, so the match begins later."))


@screen("private.start_put_off", perishable=True)
def put_off_in_private(scene: Scene) -> Screen | None:
    return _new_time(scene, _("🔌 I was away, so the match begins later."))


@screen("notice.start_called_off")
def called_off(scene: Scene) -> Screen:
    text = lines(match_title(scene.match), _(_CALLED_OFF[scene.params["why"]]))
    return Screen(text, [[tap(_("🗓 Schedule a match"), "schedule")]], silent=True)


@screen("private.start_called_off")
def called_off_in_private(scene: Scene) -> Screen:
    heading = scene.heading(game_title(scene.match.game))
    return Screen(blocks(heading, _(_CALLED_OFF[scene.params["why"]])))


@screen("notice.series_over")
def series_over(scene: Scene) -> Screen:
    weeks = scene.params["weeks"]
    text = _("🔁 It was called off {weeks} weeks running, so I stop repeating it.", weeks=weeks)
    return Screen(text, silent=True)


@screen("notice.preset_replaced")
def preset_replaced(scene: Scene) -> Screen:
    text = _("The chosen rules do not suit this many players, so the usual ones apply.")
    return notice(scene, text)


@screen("notice.last_day")
def last_day(scene: Scene) -> Screen:
    return notice(scene, _("🏁 The last day is over, so the scores stand as they are."))


def _confirm_button(match: Match) -> Button:
    return tap(_("✅ I'll be there"), "confirm", match.code, style="success")


def _before_start(scene: Scene, text: Markup, *buttons: Button) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY:
        return None
    return Screen(lines(match_title(scene.match), start_line(scene.match), text), [buttons])


def _new_time(scene: Scene, title: Markup) -> Screen | None:
    match = scene.match
    signed_up = scene.own_seat or match.moderator_id == scene.player.pk
    if match.status != Match.Status.LOBBY or not signed_up:
        return None
    return Screen(
        blocks(scene.heading(title), lines(game_title(match.game), start_line(match))),
        [[tap(_("I can't make it"), "decline", match.code)]],
    )


reasons(
    already_scheduled=N_("That match is already scheduled ({code}). /schedule lists it."),
    last_day_is_near=N_("That would leave too little time to finish by the last day."),
    last_day_needs_slow=N_("Only a match that is played over days has a last day."),
    last_day_too_soon=N_("Not even one turn would fit between the start and the last day."),
    not_scheduled=N_("That is not a scheduled match."),
    not_your_plan=N_("Somebody else is planning that one. /schedule starts your own."),
)
