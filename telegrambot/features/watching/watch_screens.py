"""What a watcher gets besides the group's messages. All of it comes from the group's view."""

from gamecore.models import LIVE, Match
from gamecore.queries import circles, readers, watching
from gamecore.table import Table
from telegrambot.games.registry import TELEGRAM_GAMES, game_title
from telegrambot.text import Markup, _, blocks, bold, dotted
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, riddles, tap
from telegrambot.ui.notices import private_notice

screens = Screens()


def price_of_the_graveyard() -> Markup:
    return _(
        "Those who are out may give their characters away there. "
        "Once you have read it, you cannot take a seat in this match."
    )


def graveyard_is_on_offer(scene: Scene, table: Table) -> bool:
    inside = scene.private and scene.player in circles.GRAVEYARD.readers(table)
    return bool(circles.GRAVEYARD.writers(table)) and not inside


def enter_button(match: Match) -> Button:
    return tap(_("🪦 Read it, and take no seat"), "haunt", match.code, "sure", style="danger")


def _stop_button(match: Match) -> Button:
    return tap(_("Stop watching"), "watch", match.code, 0)


@screens.add("watch.status")
def status(scene: Scene) -> Screen:
    match = scene.match
    if scene.player not in readers.outsiders(Table(match)):
        again = tap(_("👁 Watch"), "watch", match.code, 1)
        return private_notice(scene, _("You have stopped watching."), None, again)
    text = _("I send you what everybody sees, and no secret. Each turn you can make a guess.")
    return private_notice(scene, _("👁 You are watching"), text, _stop_button(match))


@screens.add("watch.guess", perishable=True)
def guess(scene: Scene) -> Screen | None:
    table = Table(scene.match)
    turns = {asked.turn for asked in watching.open_riddles(table).values()}
    if scene.params["turn"] not in turns or scene.player not in readers.outsiders(table):
        return None
    posed = riddles.pose(scene, table, TELEGRAM_GAMES[scene.match.game].riddles)
    text, keypad = riddles.in_chat(scene, posed)
    haunt = tap(_("🪦 Read the graveyard"), "haunt", scene.match.code)
    return Screen(
        blocks(scene.heading(_("👁 You are watching")), text),
        [
            *keypad,
            [haunt if graveyard_is_on_offer(scene, table) else None, _stop_button(scene.match)],
        ],
        silent=True,
    )


@screens.add("watch.graveyard", perishable=True)
def graveyard_question(scene: Scene) -> Screen | None:
    if not graveyard_is_on_offer(scene, Table(scene.match)):
        return None
    return Screen(
        blocks(scene.heading(_("🪦 Read the graveyard")), price_of_the_graveyard()),
        [[enter_button(scene.match)], [tap(_("Never mind"), "haunt", scene.match.code, "no")]],
    )


@screens.add("watch.which")
def which(scene: Scene) -> Screen:
    matches = Match.objects.filter(code__in=scene.params["codes"], status__in=LIVE)
    buttons = [
        tap(dotted(game_title(match.game), match.room.title, match.code), "watch", match.code, 1)
        for match in matches.select_related("room").defer("state").order_by("pk")
    ]
    return Screen(bold(_("Which match do you want to watch?")), in_rows(buttons, 1), silent=True)
