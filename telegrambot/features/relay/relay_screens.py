"""Relayed lines, and what their writer is asked and told."""

from gamecore.actions.talk import relays
from gamecore.models import Match
from gamecore.queries import circles
from gamecore.table import Table
from telegrambot.text import N_, Markup, _, blocks, bold, dotted, italic, lines, ngettext, quote
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap

screens = Screens()

TITLES = {circles.GRAVEYARD.key: N_("🪦 Graveyard"), circles.TABLE.key: N_("💬 Table talk")}
NOWHERE = "none"
# A batch keeps its newest lines, as many as fit one message.
BATCH_LINES = 40
BATCH_CHARACTERS = 3400
OFFER_AT_MOST = 10


def title(match: Match, circle: str) -> Markup:
    return dotted(_(TITLES[circle]), None if match.room.private else match.room.title, match.code)


def limits() -> Markup:
    return _(
        "Text only: up to {limit} characters, and {count} messages in {seconds} seconds. "
        "Stickers, photos and edits are not passed on.",
        limit=relays.LINE_LIMIT,
        count=relays.MOST_LINES,
        seconds=relays.WITHIN_SECONDS,
    )


def how_long_kept() -> Markup:
    return _(
        "I store these messages for {days} days, and then delete my copy.", days=relays.KEPT.days
    )


def mute_button(match: Match, circle: str, *, muted: bool) -> Button:
    label = _("🔔 Unmute") if muted else _("🔕 Mute")
    return tap(label, "mute", match.code, circle, int(not muted))


@screens.add("relay.lines")
def batch(scene: Scene) -> Screen | None:
    """The lines from `first` to `last`. Who may read them is decided now, as it is sent."""
    table, circle = Table(scene.match), scene.params["circle"]
    if scene.player.pk in circles.muted(scene.match, circle):
        return None
    said = circles.lines_for(table, circle, scene.player).exclude(author=scene.player)
    said = said.filter(pk__range=(scene.params["first"], scene.params["last"]))
    shown: list[Markup] = []
    room_left = BATCH_CHARACTERS
    for line in said.reverse()[:BATCH_LINES]:
        name = circles.speaker(table, line)
        room_left -= len(f"{name}: {line.text}\n".encode("utf-16-le")) // 2
        if room_left < 0:
            break
        shown.insert(0, Markup("{}: {}").format(bold(name), line.text))
    if not shown:
        return None
    skipped = said.count() - len(shown)
    gap = ngettext("{count} earlier message left out", "{count} earlier messages left out", skipped)
    return Screen(
        lines(italic(title(scene.match, circle)), italic(gap) if skipped else None, *shown),
        [[mute_button(scene.match, circle, muted=False)]],
        secret=True,
        silent=True,
    )


@screens.add("relay.sent")
def sent(scene: Scene) -> Screen:
    """After the first line to a circle, and not after the rest."""
    circle = scene.params["circle"]
    others = set(circles.readers(Table(scene.match), circle)) - {scene.player}
    text = _("✓ Sent. Reply to any message from here to write here again.")
    alone = None if others else _("Nobody else is here yet.")
    # The graveyard's welcome has said this already.
    terms = italic(lines(limits(), how_long_kept())) if circle == circles.TABLE.key else None
    return Screen(lines(italic(title(scene.match, circle)), text, alone, terms), silent=True)


@screens.add("relay.muted")
def muted(scene: Scene) -> Screen:
    circle = scene.params["circle"]
    is_muted = scene.player.pk in circles.muted(scene.match, circle)
    text = _("Muted for this match.") if is_muted else _("You get its messages again.")
    return Screen(
        lines(italic(title(scene.match, circle)), text),
        [[mute_button(scene.match, circle, muted=is_muted)]],
        silent=True,
    )


@screens.add("relay.where")
def where(scene: Scene) -> Screen | None:
    if "text" not in scene.params:
        return None
    asked, places = scene.params["asked"], scene.params["places"][:OFFER_AT_MOST]
    matches = Match.objects.select_related("room").defer("state")
    buttons = [
        tap(title(matches.get(code=code), circle), "relay", asked, code, circle)
        for code, circle in places
    ]
    return Screen(
        blocks(
            bold(_("Not sent yet. Where should this go?")),
            quote(scene.params["text"]),
            _("If it answers a question of mine, send it again as a reply to that question."),
        ),
        in_rows([*buttons, tap(_("Never mind"), "relay", asked, NOWHERE, NOWHERE)], 1),
    )
