"""What a page has beside the game: the circles that its visitor reads, and their guesses."""

from typing import Any

from gamecore.achievements.base import CULPRIT
from gamecore.actions.talk import relays
from gamecore.models import Player
from gamecore.queries import circles
from gamecore.queries.watching import may_watch
from gamecore.table import Table
from telegrambot.features.relay import graveyard_screens, relay_screens
from telegrambot.features.watching import watch_screens
from telegrambot.games.live_table import TableScene
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import _, in_a_line, plain
from telegrambot.ui import riddles
from telegrambot.ui.html import render_or_reuse


def html_for(scene: TableScene, table: Table) -> str:
    """Empty for somebody in play who is in no circle, and that costs no query of their own."""
    match, player = scene.match, scene.reader
    readers = scene.for_all(_readers_by_circle)
    if not readers:
        readers |= {key: circles.readers(table, key) for key in circles.CIRCLES}
        if not match.live:  # An open sheet would cover the ending.
            readers[circles.GRAVEYARD.key] = []
    watches = player is None or may_watch(table, player)
    context: dict[str, Any] = {
        "riddles": _riddles(scene, table, watches=watches),
        "circles": [_circle(scene, table, key) for key in readers if player in readers[key]],
    }
    if watches and watch_screens.graveyard_is_on_offer(scene, table):
        context["price"] = plain(watch_screens.price_of_the_graveyard())
        context["enter"] = watch_screens.enter_button(match)
    if not any(context.values()):
        return ""
    return render_or_reuse("web/company.html", code=match.code, limit=relays.LINE_LIMIT, **context)


def _readers_by_circle(group: TableScene) -> dict[str, list[Player]]:
    """The first page of a drawing fills it in for the others."""
    return {}


def _riddles(scene: TableScene, table: Table, *, watches: bool) -> list[riddles.Posed]:
    out = scene.seated and not table.in_play(scene.seat)
    if not (scene.running and (watches or out)):
        return []
    posed = riddles.pose(scene, table, TELEGRAM_GAMES[scene.match.game].riddles)
    # A player who is out guesses at the culprit on the game's own table.
    return [one for one in posed if watches or one.key != CULPRIT]


def _circle(scene: TableScene, table: Table, key: str) -> dict[str, Any]:
    player = scene.player
    muted = player.pk in circles.muted(scene.match, key)
    count, latest = (0, []) if muted else circles.latest_for(table, key, player)
    writes, graveyard = circles.writes(table, key, player), key == circles.GRAVEYARD.key
    who = graveyard_screens.who_hears() if writes else graveyard_screens.only_reading()
    about = [who] if graveyard else []
    if writes:
        about.append(relay_screens.how_long_kept())
    return {
        "key": key,
        "title": plain(_(relay_screens.TITLES[key])),
        "about": plain(in_a_line(*about)),
        # People sit side by side, so the graveyard's words show only in its sheet.
        "discreet": graveyard,
        "writes": writes,
        "muted": muted,
        "mute": relay_screens.mute_button(scene.match, key, muted=muted),
        "count": count,
        "lines": [
            (circles.speaker(table, line), line.text, line.author == player) for line in latest
        ],
    }
