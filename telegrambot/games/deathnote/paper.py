"""The daily paper of a slow match: the news, who said what, and the tally."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gamecore.ai.base import Topic
from gamecore.models import TimelineEntry
from gamecore.queries.claims import CLAIM, QUESTION, as_claim
from gamecore.rules.deathnote import News, View
from telegrambot.games.deathnote import recap, ryuk, talk, tally
from telegrambot.text import Markup, _, blocks, bold, italic, lines, listed
from telegrambot.ui import Scene, Screen, tap

# It has to fit on a phone's screen, with twenty players too.
MOST_TURNS = 3
MOST_CLAIMS = 5
MOST_ACCUSED = 3
MOST_NAMES = 5


def paper(scene: Scene) -> Screen:
    match, issue = scene.match, scene.params["issue"]
    view: View = scene.view
    last = match.timeline.filter(kind="paper", data__issue=issue - 1).first()
    said = list(match.timeline.filter(kind__in=(QUESTION, CLAIM)))
    title = bold(_("📰 The Shinigami Daily, No. {issue}", issue=issue))
    standing = _(
        "Turn {turn} of {limit} · {count} in play",
        turn=view.turn,
        limit=view.options.max_turns,
        count=len(view.in_play),
    )
    text = blocks(
        lines(Markup("{} · <code>{}</code>").format(title, match.code), standing),
        lines(*_news(scene, view.news[last.phase - 1 if last else 0 :])),
        lines(bold(_("Who said what")), *_quotes(scene, said, last), _unanswered(scene, said)),
        _tally(scene, view),
        ryuk.says_in_paper(scene, issue),
    )
    board = tap(_("📋 Show the board"), "status", match.code)
    return Screen(text, [[scene.link(_("📓 My note")), board]], silent=True)


def _news(scene: Scene, collected: Sequence[News]) -> Iterator[Markup]:
    if collected:
        yield bold(_("The news"))
    if len(collected) > MOST_TURNS:
        earlier, collected = collected[:-MOST_TURNS], collected[-MOST_TURNS:]
        gone = [scene.labels[seat] for news in earlier for seat in news.arrested + news.killed]
        if gone:
            yield _("Out before turn {turn}: {names}", turn=collected[0].turn, names=listed(gone))
    for news in collected:
        yield recap.turn_line(scene, news)


def _quotes(
    scene: Scene, said: Sequence[TimelineEntry], last: TimelineEntry | None
) -> Iterator[Markup]:
    """One for each speaker, so that a talkative player does not fill the page."""
    new = [entry for entry in said if entry.kind == CLAIM and (not last or entry.pk > last.pk)]
    best = {entry.data["speaker"]: entry for entry in sorted(new, key=_newsworthiness)}
    quoted = sorted(best.values(), key=_newsworthiness)[-MOST_CLAIMS:]
    for entry in sorted(quoted, key=lambda entry: entry.pk):
        yield talk.quoted_alone(as_claim(entry), scene.labels)
    if len(new) > len(quoted):
        yield italic(_("…and {count} more, further up the chat.", count=len(new) - len(quoted)))
    if not new:
        yield _("Nothing new is on the record. Question somebody with /ask.")


def _newsworthiness(claim: TimelineEntry) -> tuple[bool, bool, int]:
    """Anything beats no comment, saying who one is beats the rest, and then the latest."""
    return claim.data["value"] is not None, claim.data["topic"] == Topic.CHARACTER, claim.pk


def _unanswered(scene: Scene, said: Sequence[TimelineEntry]) -> Markup | None:
    answered = {entry.data.get("question") for entry in said}
    owing = {
        scene.labels[entry.data["target"]]: None
        for entry in said
        if entry.kind == QUESTION and entry.pk not in answered and not talk.has_lapsed(scene, entry)
    }
    names = [*islice(owing, MOST_NAMES), *(["…"] if len(owing) > MOST_NAMES else [])]
    return _("🤐 Yet to answer: {names}", names=listed(names)) if names else None


def _tally(scene: Scene, view: View) -> Markup | None:
    if not tally.is_open(view):
        return None
    shown = MOST_ACCUSED + (view.confined is not None)
    entries = islice(tally.entries(view, scene.labels), shown)
    nobody = None if tally.counted(view) else _("Nobody is accused.")
    return lines(bold(_("Accusations")), *entries, nobody, tally.verdict(view, scene.labels))
