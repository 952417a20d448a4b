"""The cards turned over: who did it and why, each point, and in the end who won."""

from collections.abc import Iterator, Sequence

from gamecore.queries.earlier_matches import run_of
from gamecore.rules.phantom import PHANTOM, CrimeView, Result, Suspect, View, Why
from gamecore.rules.phantom.cards import BARTENDER, COURIER, POLITICIAN
from gamecore.rules.phantom.seating import CRIMES_PER_ROUND
from telegrambot.games.phantom import board, narrator, player_remarks, turns, words
from telegrambot.games.phantom.guessing import RIDDLES
from telegrambot.games.phantom.words import card_name, crime_title, place_label, shape_of, signed
from telegrambot.text import N_, Markup, _, blocks, bold, italic, lines, listed
from telegrambot.text.markup import fits_a_caption
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.endings import closing_buttons, in_points, ratings_and_achievements
from telegrambot.ui.riddles import final_scores

screens = Screens()

_WHY = {
    Why.BARTENDER: N_("The Politician is still a suspect, so the Bartender did it."),
    Why.COURIER: N_("The other cards are all 5 or higher, so the Courier did it."),
    Why.HIGHEST: N_("The highest suspect is {card}."),
}


@screens.add("phantom.reveal")
def crime_screen(scene: Scene) -> Screen:
    view: View = scene.view
    crime = view.crimes[scene.params["crime"] - 1]
    where = crime_title(crime)
    if scene.match.slow or scene.private:
        where += f" · {scene.match.code}"
    phases = turns.phases_of(crime, scene.params["phase"] + 1)
    labels = scene.labels_during(phases)
    run = run_of(scene.match)
    remark = narrator.commentary(view.crimes, run)[crime.number - 1]
    text = blocks(
        lines(bold(_verdict(crime, labels)), italic(where)),
        _account(view, crime, labels),
        board.timed_out(scene, phases),
        lines(
            narrator.says(remark, scene.labels),
            player_remarks.on_last_of(view.crimes[: crime.number], scene.labels, run),
        ),
    )
    pictured = not scene.private and fits_a_caption(text)
    return Screen(
        text,
        picture=f"phantom-{_result(crime).verdict.culprit}" if pictured else None,
        silent=scene.private or not scene.match.slow,
    )


@screens.add("phantom.result")
def result(scene: Scene) -> Screen:
    walked_out = [seat.index for seat in scene.seats if seat.walked_out]
    scores = standings(scene.view, [seat.marked_label for seat in scene.seats], walked_out)
    return Screen(
        blocks(
            words.WORDS.match_title(scene.match),
            scores,
            final_scores(scene, RIDDLES),
            ratings_and_achievements(scene, words.WORDS),
        ),
        closing_buttons(scene),
    )


def story(view: View, labels: Sequence[str]) -> Markup:
    crimes = (
        blocks(
            lines(bold(crime_title(crime)), _verdict(crime, labels)), _account(view, crime, labels)
        )
        for crime in view.crimes
    )
    return blocks(*crimes, standings(view, labels))


def standings(view: View, labels: Sequence[str], walked_out: Sequence[int] = ()) -> Markup:
    def entry(seat: int) -> Markup:
        score = view.scores[seat]
        rank = 1 + sum(other > score for other in view.scores)
        line = Markup("{}. {} · {}").format(rank, labels[seat], bold(in_points(score)))
        return line + " · " + _("walked out") if seat in walked_out else line

    winners = [labels[seat] for seat in view.winners if seat not in walked_out]
    deserted = _("The leader walked out, so nobody won.")
    if len(winners) > 1:
        headline = _("🏆 {names} share the win!", names=listed(winners))
    else:
        headline = _("🏆 {name} wins!", name=winners[0]) if winners else deserted
    ranked = sorted(range(view.seats), key=lambda seat: -view.scores[seat])
    return blocks(bold(headline) if view.winners else None, lines(*map(entry, ranked)))


def _result(crime: CrimeView) -> Result:
    assert crime.result is not None
    return crime.result


def _verdict(crime: CrimeView, labels: Sequence[str]) -> Markup:
    found = _result(crime)
    return _(
        "🚨 The culprit: {card} ({name})",
        card=card_name(found.verdict.culprit),
        name=place_label(labels, found.culprit_place),
    )


def _account(view: View, crime: CrimeView, labels: Sequence[str]) -> Markup:
    return blocks(
        lines(*(_turned_over(crime, suspect, labels) for suspect in board.in_order(crime))),
        lines(*deductions(crime), *notes_on_points(crime)),
        lines(*(_points(crime, seat, label) for seat, label in enumerate(labels))),
        tie(view, crime, labels),
    )


def _turned_over(crime: CrimeView, suspect: Suspect, labels: Sequence[str]) -> Markup:
    assert suspect.card is not None
    verdict, name = _result(crime).verdict, card_name(suspect.card)
    if suspect.card == verdict.culprit:
        name = bold(name)
    elif any(clearing.cleared == suspect.card for clearing in verdict.clearings):
        name = Markup("<s>{}</s>").format(name)
    elif suspect.card == PHANTOM and suspect.token:
        name += f" {shape_of(PHANTOM)}"
    shape = words.SHAPES[suspect.token] if suspect.token else shape_of(suspect.card)
    line = Markup("{} {} · {}").format(shape, name, place_label(labels, suspect.place))
    return lines(line, board.magnifiers(suspect, labels))


def deductions(crime: CrimeView) -> Iterator[Markup]:
    """A line for each clearing comes first, and the last line names the culprit."""
    verdict, cards = _result(crime).verdict, [suspect.card for suspect in crime.suspects]
    for clearing in verdict.clearings:
        yield _("{by} clears {card}.", by=card_name(clearing.by), card=card_name(clearing.cleared))
    if verdict.why is Why.HIGHEST:
        if BARTENDER in cards and POLITICIAN in cards:
            yield _("With the Politician cleared, the Bartender goes free.")
        if COURIER in cards and verdict.culprit != COURIER:
            yield _("Another card is below 5, so the Courier goes free.")
    yield _(_WHY[verdict.why], card=card_name(verdict.culprit))


def notes_on_points(crime: CrimeView) -> Iterator[Markup]:
    found = _result(crime)
    if any(award.doubled for award in found.awards):
        yield _("A guilty Detective doubles the points for playing it and for finding it.")
    if any(award.points == 0 for award in found.awards):
        yield _("Everybody found the culprit, so that scores nothing.")


def points_earned(crime: CrimeView, seat: int) -> list[Markup]:
    found = _result(crime)
    earned = [
        _(words.EARNED[award.reason]) + f" {signed(award.points)}"
        for award in found.awards
        if award.seat == seat and award.points
    ]
    if crime.scores_before[seat] + found.net[seat] < 0:
        earned.append(_("no score falls below 0"))
    return earned


def _points(crime: CrimeView, seat: int, label: str) -> Markup:
    before, after = crime.scores_before[seat], _result(crime).scores[seat]
    earned = points_earned(crime, seat)
    score = Markup("{} → {}").format(before, bold(after)) if after != before else bold(after)
    line = Markup("{} {}").format(label, score)
    return Markup("{} ({})").format(line, listed(earned)) if earned else line


def tie(view: View, crime: CrimeView, labels: Sequence[str]) -> Markup | None:
    round_ends = view.crimes[CRIMES_PER_ROUND - 1 : crime.number : CRIMES_PER_ROUND]
    reached = any(max(_result(end).scores) >= view.target for end in round_ends)
    scores = _result(crime).scores
    leaders = [label for label, score in zip(labels, scores, strict=True) if score == max(scores)]
    if crime.nth < CRIMES_PER_ROUND or not reached or len(leaders) == 1:
        return None
    return bold(_("⚖️ {names} share the lead, so there is another round.", names=listed(leaders)))
