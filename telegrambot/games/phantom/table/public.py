"""What everybody sees. Each part is made from the group's scene, through `scene.for_all`."""

from collections import Counter
from typing import Any

from django.utils.safestring import SafeString

from gamecore.queries.earlier_matches import Run, run_of
from gamecore.rules.phantom import CARDS, CrimeView, Stage, View
from gamecore.rules.phantom.cards import deck
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.games.phantom import board, layout, narrator, player_remarks, reveal, turns, words
from telegrambot.games.phantom.coaching import crime_steps, variant
from telegrambot.text import listed, plain, plain_text, without_emoji
from telegrambot.ui.html import render_or_reuse


def context(scene: TableScene) -> dict[str, Any]:
    view: View = scene.view
    crime = crime_of(view)
    return {
        "title": plain_text("Round {round} · {nth}/2", round=crime.round, nth=crime.nth),
        "status": without_emoji(plain(board.whose_move(scene, view))),
        "begun": turns.cards_down(crime) > 0,
        "scores": _scores(scene, view),
        "deck": _deck(view, crime),
        "notes": _notes(scene, view, crime),
        "reveal": last_reveal(scene),
        "recap": _recap(scene, view),
        "chart": chart(scene),
        "reference": _reference(view),
    }


def crime_of(view: View) -> CrimeView:
    """A running match always has one, since a round is dealt as the one before it ends."""
    assert view.table is not None
    return view.table


def labels(scene: TableScene) -> list[str]:
    return [seat.marked_label for seat in scene.seats]


def run(scene: TableScene) -> Run:
    return run_of(scene.match)


def felt_to_watch(scene: TableScene) -> SafeString:
    return _felt(scene, tappable=False)


def felt_to_tap(scene: TableScene) -> SafeString:
    return _felt(scene, tappable=True)


def last_reveal(scene: TableScene) -> SafeString:
    """The whole of it. The page's script tells it beat by beat."""
    view: View = scene.view
    if not view.crimes:
        return SafeString()
    crime, names, earlier = view.crimes[-1], labels(scene), scene.for_all(run)
    return render_or_reuse(
        "phantom/table/reveal.html",
        number=crime.number,
        title=plain(words.crime_title(crime)),
        beats=layout.beats_of(crime),
        scene={
            "places": layout.places(crime, names, picture_url),
            "verdict": layout.verdict(crime, names),
            "standings": layout.standings(view, crime, names),
        },
        tie=reveal.tie(view, crime, names),
        remarks=[
            narrator.says(narrator.commentary(view.crimes, earlier)[-1], scene.labels),
            player_remarks.on_last_of(view.crimes, scene.labels, earlier),
        ],
    )


def chart(scene: TableScene) -> SafeString:
    if not scene.view.crimes:
        return SafeString()
    return render_or_reuse("phantom/chart.html", scene=layout.chart(scene.view, scene.labels))


def _places(scene: TableScene) -> list[dict[str, Any]]:
    return layout.places(crime_of(scene.view), labels(scene), picture_url)


def _felt(scene: TableScene, *, tappable: bool) -> SafeString:
    """Place by place, since a move changes only one or two."""
    view: View = scene.view
    live = {"live": crime_of(view).number, "tappable": tappable}
    drawn = (
        render_or_reuse(
            "phantom/place.html", place=place, scene=live | {"due": place["place"] == view.to_play}
        )
        for place in scene.for_all(_places)
    )
    return SafeString("".join(drawn))


def _scores(scene: TableScene, view: View) -> SafeString:
    names = labels(scene)
    return render_or_reuse(
        "phantom/table/scores.html",
        seats=[
            (layout.player(seat, names), score, seat in view.waiting)
            for seat, score in enumerate(view.scores)
        ],
        target=view.target,
    )


def _deck(view: View, crime: CrimeView) -> SafeString:
    """Every card, less those that the whole table has seen in this round."""
    seen = Counter([*view.shown, *(suspect.card for suspect in crime.suspects if suspect.card)])
    cards = []
    for number in deck(view.phantoms):
        cards.append((number, CARDS[number].colour or "any", seen[number] > 0))
        seen[number] -= 1
    gone = listed(words.card_name(number) for number, _colour, out in cards if out)
    return render_or_reuse("phantom/table/deck.html", cards=cards, gone=plain(gone))


def _notes(scene: TableScene, view: View, crime: CrimeView) -> SafeString:
    phases = turns.phases_of(crime, view.phase, discarding=view.stage is Stage.DISCARD)
    # At first that takes in the last crime's last magnifier, which a deal may have followed.
    since = phases.start if phases else view.phase - 1 - (crime.nth == 1)
    late = board.timed_out(scene, range(since, view.phase + 1))
    return render_or_reuse("phantom/table/notes.html", late=late, race=board.race_line(view))


def _recap(scene: TableScene, view: View) -> str:
    last = view.crimes[-1].result if view.crimes else None
    if last is None:
        return ""
    return plain_text(
        "🚨 Last culprit: {card} ({name})",
        card=words.card_name(last.verdict.culprit),
        name=words.place_label(labels(scene), last.culprit_place),
    )


def _reference(view: View) -> SafeString:
    """How a crime goes, and the summary card with its words for a screen reader."""
    return render_or_reuse(
        "phantom/table/reference.html",
        steps=crime_steps(),
        variant=variant(view),
        target=view.target,
        summary=picture_url("phantom-summary"),
        summary_text=plain(words.summary()),
    )
