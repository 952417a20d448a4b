"""Short replies to commands."""

from markupsafe import escape

from gamecore.models import Match
from gamecore.refusal import Refusal
from telegrambot.games.registry import game_title, match_title
from telegrambot.refusals import explain
from telegrambot.text import Markup, _, blocks, bold, italic, lines, moment
from telegrambot.ui import Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.base import Style

screens = Screens()

NO_MATCH = "none"
OFFER_AT_MOST = 20
_STYLES: dict[str, Style] = {"leave": "danger", "kick": "danger", "abort": "danger"}


@screens.add("answer")
def answer(scene: Scene) -> Screen:
    start = scene.params.get("start")
    button = scene.link(_("Open our private chat"), start) if start else None
    return Screen(escape(scene.params["text"]), [[button]], silent=not scene.private)


@screens.add("who_are_you")
def who_are_you(scene: Scene) -> Screen:
    return Screen(
        _("I cannot see who sent that. Tap the button, and I will do it for you."),
        [[tap(_("🙋 It's me"), "who", scene.params["asked"])]],
        silent=True,
    )


@screens.add("which_match")
def which_match(scene: Scene) -> Screen:
    command, asked = scene.params["command"], scene.params["asked"]
    codes = [code for code, _phase in scene.params["choices"][:OFFER_AT_MOST]]
    matches = [_match(code) for code in codes]
    why_not = None
    if passed_over := scene.params.get("passed_over"):
        code, reason, details = passed_over
        why_not = lines(match_title(_match(code)), explain(Refusal(reason, **details)))
    if len(matches) == 1:
        question = _("Did you mean {command} for this match instead?", command=_quoted(command))
    else:
        question = _("Which match is {command} for?", command=_quoted(command))
    style = _STYLES.get(command)
    buttons = [
        tap(game_title(match.game) + f" · {match.code}", "which", asked, match.code, style=style)
        for match in matches
    ]
    return Screen(
        blocks(why_not, bold(question), *(_summary(scene, match) for match in matches)),
        in_rows([*buttons, tap(_("Never mind"), "which", asked, NO_MATCH)], 1),
        silent=not scene.private,
    )


def _match(code: str) -> Match:
    return Match.objects.select_related("room").defer("state").get(code=code)


def _quoted(command: str) -> Markup:
    """A bare command would be a link, and a tap on it would send it again."""
    return Markup("<code>/{}</code>").format(command)


def _summary(scene: Scene, match: Match) -> Markup:
    if match.began_at:
        state = _("⏸ Paused") if match.status == Match.Status.PAUSED else _("▶️ Being played")
    elif match.starts_at:
        state = _("🗓 Starts {when}", when=moment(match.starts_at, match.room.zone))
    else:
        state = _("Waiting in the lobby")
    place = italic(match.room.title) if scene.private and not match.room.private else None
    return lines(match_title(match), place, state)


@screens.add("anonymous_admin")
def anonymous_admin(scene: Scene) -> Screen:
    text = _(
        "You are anonymous, so Telegram may not tell me that your taps are an admin's. "
        "If a button refuses you, reply to the menu with that button's words."
    )
    return Screen(text, silent=True)
