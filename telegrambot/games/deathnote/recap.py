"""The match so far, on a slow turn's note, for somebody who has not been reading the group."""

from collections.abc import Iterator

from gamecore.queries.claims import claims_of
from gamecore.rules.deathnote import News, View
from telegrambot.games.deathnote.talk import quoted_alone
from telegrambot.games.deathnote.words import character_name
from telegrambot.text import Markup, _, bold, lines, listed, plain, quote
from telegrambot.ui import Scene

# The note is edited in place, so it has to stay one message.
MOST_TURNS = 5
MOST_CLAIMS = 10


def recap(scene: Scene, view: View) -> Markup | None:
    """Only what the group was told, so every seat gets the same."""
    if not scene.match.slow or not view.news:
        return None
    latest_first = view.news[::-1][:MOST_TURNS]
    said = [claim for claim in claims_of(scene.match) if claim.phase >= view.turn - 1]
    return quote(
        lines(
            bold(_("📰 While you were away")),
            *(turn_line(scene, news) for news in latest_first),
            _("In play: {names}", names=listed(_in_play(scene, view))),
            *(plain(quoted_alone(claim, scene.labels)) for claim in said[-MOST_CLAIMS:]),
        ),
        expandable=True,
    )


def turn_line(scene: Scene, news: News) -> Markup:
    labels = scene.labels
    facts = [
        *(_("🚔 {name} arrested", name=labels[seat]) for seat in news.arrested),
        *(_("🔦 {name} exposed", name=labels[found.seat]) for found in news.exposed),
        *(_("🩸 {name} killed", name=labels[seat]) for seat in news.killed),
    ]
    what = listed(facts) if facts else _("Nobody died.")
    if news.confined is not None:
        what += " " + _("⛓ {name} confined", name=labels[news.confined])
    return Markup("{}: {}").format(_("Turn {turn}", turn=news.turn), what)


def _in_play(scene: Scene, view: View) -> Iterator[str]:
    for seat in view.in_play:
        exposed = view.exposed.get(seat)
        yield scene.labels[seat] + (f"({character_name(exposed)})" if exposed else "")
