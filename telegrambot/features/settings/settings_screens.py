"""/settings: a room's defaults, which apply to the lobbies that it opens from then on."""

from gamecore.actions.gathering.lobby import default_pace
from gamecore.games import GAMES
from gamecore.models import Room
from gamecore.site.languages import language_names
from gamecore.timing.zones import zone_label
from telegrambot.features.learning.welcome_screens import language_buttons, other_languages
from telegrambot.games.registry import TELEGRAM_GAMES, game_title
from telegrambot.text import (
    Markup,
    _,
    blocks,
    bold,
    current_language,
    duration,
    lines,
    model_notice,
    with_zone,
)
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap

screens = Screens()

SLOW_DEFAULTS = (12 * 3600, 24 * 3600)


def turn_lengths(game: str) -> tuple[int, ...]:
    return (*TELEGRAM_GAMES[game].turn_lengths, *SLOW_DEFAULTS)


@screens.add("settings")
def settings(scene: Scene) -> Screen:
    room, quiet = scene.room, scene.room.quiet_hours
    hours = with_zone(f"{quiet.start:%H:%M}–{quiet.end:%H:%M}", room.zone) if quiet else _("none")
    openers = _("anyone") if room.anyone_may_open else _("admins only")
    replays = _("on") if room.public_replays else _("off")
    graveyard = _("on") if room.graveyard else _("off")
    if room.by_invitation:
        scope = _("They apply to this table's lobby and rematches, and to your next tables.")
    else:
        scope = _(
            "Admins can change these. They apply to new lobbies, to rematches, "
            "and to a weekly series from its next sheet."
        )
    who_opens = _switch(_("🚪 Who opens lobbies: {who}", who=openers), room, "anyone_may_open")
    return Screen(
        blocks(bold(_("⚙️ Settings")), scope, model_notice()),
        [
            *in_rows([] if room.by_invitation else _language_setting(), 3),
            [tap(_("🕘 Time zone: {zone}", zone=zone_label(room.zone)), "zone")],
            [tap(_("🌙 Quiet hours: {hours}", hours=hours), "quiet")],
            *([tap(game_title(game) + " ›", "settings", game)] for game in GAMES),
            [None if room.by_invitation else who_opens],
            [_switch(_("🎞 Replay links: {state}", state=replays), room, "public_replays")],
            [_switch(_("🪦 Graveyard chat: {state}", state=graveyard), room, "graveyard")],
        ],
        silent=True,
    )


def _switch(label: str, room: Room, field: str) -> Button:
    return tap(label, "set", field, int(not getattr(room, field)))


def _language_setting() -> list[Button]:
    """Of two languages, one button shows the room's and sets the other. More get a button each."""
    names, chosen, others = language_names(), current_language(), other_languages()
    if len(others) == 1:
        return [tap(f"🌐 {names[chosen]}", "set", "language", *others)]
    return [tap(_marked(names[code], code == chosen), "set", "language", code) for code in names]


@screens.add("languages")
def languages(scene: Scene) -> Screen:
    return Screen(_("Which language?"), in_rows(language_buttons(), 2), silent=True)


@screens.add("settings.game")
def game_settings(scene: Scene) -> Screen:
    game = scene.params["game"]
    guide, options = TELEGRAM_GAMES[game].guide, scene.room.options.get(game, {})
    seconds = default_pace(scene.room, game).seconds
    lengths = [
        tap(_marked(duration(length), length == seconds), "set_length", game, length)
        for length in turn_lengths(game)
    ]
    choices = [
        [tap(_marked(c.label, c.chosen), "set_option", game, c.option, c.code) for c in row]
        for row in guide.choices(options)
    ]
    return Screen(
        blocks(
            lines(bold(game_title(game)), _("⏱ {length} a turn", length=duration(seconds))),
            guide.settings_text(options),
        ),
        [*in_rows(lengths, 4), *choices, [tap(_("‹ Back"), "settings")]],
        silent=True,
    )


def _marked(label: str, chosen: bool) -> Markup:
    return Markup("✓ " if chosen else "") + label
