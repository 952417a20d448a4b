"""The invitation to a table with no group, and the choice of what to play there."""

import zlib
from urllib.parse import quote, urlencode

from gamecore.games import GAMES
from gamecore.models import Match, Room
from telegrambot.features.learning.welcome_screens import invitation_button
from telegrambot.games.registry import TELEGRAM_GAMES, game_title, match_title
from telegrambot.text import Markup, _, blocks, bold, italic, lines, plain
from telegrambot.ui import Button, Scene, Screen, Screens, tap
from telegrambot.ui.base import start_url
from telegrambot.ui.endings import rematch_button

screens = Screens()

SLOT = "invite"
LINK_PREFIX = "in"
SLOW_SECONDS = 24 * 3600


def link_number(room: Room) -> int:
    """Tells one link from the next in a button, and gives nothing of it away."""
    return zlib.crc32((room.link_key or "").encode()) % 10_000


def link_of(scene: Scene) -> str:
    return start_url(scene.bot_username, f"{LINK_PREFIX}_{scene.room.link_key}")


@screens.add("invited.invitation", perishable=True)
def invitation(scene: Scene) -> Screen | None:
    """It goes when the match begins, unless the host has asked for it since."""
    match, code = scene.match, scene.match.code
    in_lobby = match.status == Match.Status.LOBBY
    if match.host_id != scene.player.pk or not (in_lobby or (match.live and scene.params)):
        return None
    text = blocks(
        lines(
            bold(_("🔗 Invite your friends")),
            _("Send them this link, here or in any other app. Whoever opens it can sit down."),
        ),
        Markup("{}").format(link_of(scene)),
        italic(_("A new link stops this one from working. Those who have a seat keep it.")),
    )
    renew = tap(_("🔄 New link"), "link", code, link_number(scene.room))
    rows = [[_share_button(scene)], [renew, tap(_("🚪 Remove a player"), "table", code, "kick")]]
    if in_lobby:
        change = tap(_("🔀 Game and pace"), "invite", code, "games")
        rows += [
            [change, tap(_("⚙️ Settings"), "invite", code, "settings")],
            [tap(_("🎓 Practise alone"), "do", "practice"), invitation_button(scene)],
        ]
    return Screen(text, rows, silent=True)


def _share_button(scene: Scene) -> Button:
    game = _(TELEGRAM_GAMES[scene.match.game].words.title)
    query = {"url": link_of(scene), "text": plain(_("Come and play {game} with me!", game=game))}
    address = "https://t.me/share/url?" + urlencode(query, quote_via=quote)
    return Button(_("📤 Share the link"), url=address, style="primary")


@screens.add("invited.games")
def games(scene: Scene) -> Screen:
    """With a `code`, the choice is for that lobby. Otherwise it opens a table."""
    code = scene.params.get("code")

    def button(label: Markup, game: str, seconds: int) -> Button:
        return tap(label, "host", game, seconds, code or "")

    rows = [
        [button(game_title(game), game, 0), button(_("🐢 Over days"), game, SLOW_SECONDS)]
        for game in GAMES
    ]
    if code:
        advice = _("What shall we play instead? The link and everybody's seat stay.")
    else:
        advice = _("What shall we play? I will open a table, and give you a link for your friends.")
    pace = _("Tap a game to play it in one sitting, or 🐢 beside it to have a day for each turn.")
    return Screen(blocks(advice, pace), rows, silent=True)


@screens.add("invited.between")
def between_matches(scene: Scene) -> Screen:
    text = lines(
        _("No lobby is open at this table just now. I will tell you when one opens."),
        _("Or open it yourself."),
    )
    return Screen(blocks(match_title(scene.match), text), [[rematch_button(scene)]])
