"""Notices about a scheduled match, from the sign-up until it begins or is called off."""

from django.utils import timezone

from gamecore.actions.gathering import starts
from gamecore.models import Match
from telegrambot.features.schedule.sheet_screens import start_line, weekly_line
from telegrambot.games.registry import game_title, match_title
from telegrambot.text import N_, Markup, _, blocks, duration, lines
from telegrambot.ui import Button, Scene, Screen, Screens, tap
from telegrambot.ui.notices import notice, private_notice

screens = Screens()

_CALLED_OFF = {
    "cancelled": N_("The match was cancelled."),
    "skipped": N_("This week is skipped. The series goes on, with a new sign-up sheet."),
    "too_few": N_("Too few players confirmed, so the match is called off."),
    "missed": N_("I was away when it should have begun, so the match is called off. Sorry."),
    "topic_busy": N_("Another match went on for too long, so this one is called off."),
    "room_closed": N_("The operator has ended play in the group, so the match is called off."),
    "no_room": N_("I cannot write in the group, so the match is called off."),
}


@screens.announcement("confirm", perishable=True)
def confirm_in_group(scene: Scene) -> Screen | None:
    if not scene.match.schedule.confirming:
        return None
    text = _("It begins soon. Confirm if you are in; there is still time to join, too.")
    return _before_start(scene, text, _confirm_button(scene.match))


@screens.private_notice("confirm", perishable=True)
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


@screens.private_notice("not_confirmed")
def not_confirmed(scene: Scene) -> Screen:
    text = _("You did not confirm, so it began without you.")
    return Screen(blocks(scene.heading(game_title(scene.match.game)), text), silent=True)


@screens.announcement("start_moved", perishable=True)
def moved(scene: Scene) -> Screen | None:
    return _before_start(scene, _has_been_moved(scene.match))


@screens.private_notice("start_moved", perishable=True)
def moved_in_private(scene: Scene) -> Screen | None:
    return _new_time(scene, _("The match has been moved."))


@screens.announcement("start_put_off", perishable=True)
def put_off(scene: Scene) -> Screen | None:
    if "behind" in scene.params:
        return _before_start(scene, _waiting(scene)) if _still_due(scene) else None
    return _before_start(scene, _("🔌 I was away, so the match begins later."))


@screens.private_notice("start_put_off", perishable=True)
def put_off_in_private(scene: Scene) -> Screen | None:
    if "behind" in scene.params:
        title = _("⏳ It begins a little later")
        return _new_time(scene, title, _waiting(scene)) if _still_due(scene) else None
    return _new_time(scene, _("🔌 I was away, so the match begins later."))


@screens.announcement("start_called_off")
def called_off(scene: Scene) -> Screen:
    text = lines(match_title(scene.match), _(_CALLED_OFF[scene.params["why"]]))
    another = None if scene.params["why"] == "skipped" else tap(_("🗓 Schedule a match"), "schedule")
    return Screen(text, [[another]], silent=True)


@screens.private_notice("start_called_off")
def called_off_in_private(scene: Scene) -> Screen:
    return private_notice(scene, game_title(scene.match.game), _(_CALLED_OFF[scene.params["why"]]))


@screens.announcement("series_over")
def series_over(scene: Scene) -> Screen:
    weeks = scene.params["weeks"]
    text = _("🔁 It was called off {weeks} weeks running, so I stop repeating it.", weeks=weeks)
    return Screen(text, silent=True)


@screens.announcement("preset_replaced")
def preset_replaced(scene: Scene) -> Screen:
    text = _("The chosen rules do not suit this many players, so the usual ones apply.")
    return notice(scene, text)


@screens.announcement("last_day")
def last_day(scene: Scene) -> Screen:
    return notice(scene, _("🏁 The last day is over, so the scores stand as they are."))


def _has_been_moved(match: Match) -> Markup:
    return lines(weekly_line(match), _("The match has been moved."))


def _waiting(scene: Scene) -> Markup:
    return _(
        "⏳ Match {code} is still being played, so this one begins when that is over. "
        "I wait for up to {length}.",
        code=scene.params["behind"],
        length=duration(int(starts.TOO_LATE.total_seconds())),
    )


def _still_due(scene: Scene) -> bool:
    """False once the host has moved it."""
    return starts.start_of(scene.match) <= timezone.now()


def _confirm_button(match: Match) -> Button:
    return tap(_("✅ I'll be there"), "confirm", match.code, style="success")


def _before_start(scene: Scene, text: Markup, *buttons: Button) -> Screen | None:
    if scene.match.status != Match.Status.LOBBY:
        return None
    return Screen(lines(match_title(scene.match), start_line(scene.match), text), [buttons])


def _new_time(scene: Scene, title: Markup, why: Markup | None = None) -> Screen | None:
    match = scene.match
    signed_up = scene.own_seat or match.moderator_id == scene.player.pk
    if match.status != Match.Status.LOBBY or not signed_up:
        return None
    leave = tap(_("I can't make it"), "decline", match.code)
    what = lines(game_title(match.game), start_line(match), weekly_line(match), why)
    return private_notice(scene, title, what, leave)
