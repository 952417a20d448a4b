"""Tricks and the Phantom's manual and room settings."""

from gamecore.rules.phantom import CARDS
from gamecore.rules.phantom.game import DEFAULT_TARGET
from telegrambot.games.guide import Choice, Guide, Options, Page
from telegrambot.games.phantom import words
from telegrambot.games.phantom.coaching import crime_steps
from telegrambot.text import Markup, _, blocks, italic, lines

TARGETS = (5, 10, 15, 20)


def _pages() -> dict[str, Page]:
    return {
        "overview": Page(_("How to play"), _overview()),
        "points": Page(_("Points"), _points()),
        "seats": Page(_("Two or three players"), _smaller_tables()),
        "rulings": Page(_("Rulings"), _rulings()),
        "summary": Page(_("📋 Summary card"), words.summary(), "phantom-summary"),
        **{
            str(number): Page(words.card_face(number), _card(number), f"phantom-{number}")
            for number in CARDS
        },
    }


def _overview() -> Markup:
    return blocks(
        _("A round deals you two cards and has two crimes. In each crime:"),
        crime_steps(),
        _(
            "The culprit is the highest card, unless another card's effect says otherwise. "
            "Once a round ends with the target score reached, the sole leader wins."
        ),
        italic(
            _(
                "A card game published by Oink Games. We had no summary card: colours and effects "
                "follow the publisher's page and players' reviews, and some names are our own."
            )
        ),
    )


def _points() -> Markup:
    return blocks(
        lines(
            _("• You played the culprit: +1, and you lead the next crime."),
            _("• You found it: the number of players minus the number who found it."),
            _("• Each rival's magnifier on your Phantom: +1 for you, −1 for them."),
        ),
        _("A guilty Detective doubles the first two. No score falls below 0."),
    )


def _smaller_tables() -> Markup:
    return blocks(
        _(
            "<b>Three:</b> you get three cards and discard one. A face-up fourth person is a "
            "suspect too. If that is the culprit, whoever played the Shop owner or the Forensic "
            "scientist gains 1."
        ),
        _(
            "<b>Two:</b> each of you has two investigators with separate hands, and one magnifier. "
            "Finding the culprit scores 2 on your opponent's card and 1 on your own."
        ),
    )


def _rulings() -> Markup:
    return blocks(
        _("The original leaves these points open, so this is how I settle them:"),
        lines(
            _("• The first player is picked at random, and exactly the target is enough."),
            _("• A crime's points are added up before a score is kept from falling below 0."),
            _("• Three players use the full deck, and each may look up their own discard."),
            _("• A Phantom as the fourth person costs its guessers 1, and nobody gains."),
            _("• The Shop owner's and the Forensic scientist's extra point is never doubled."),
            _("• Two players keep their hands apart, but a Phantom from either is their own."),
        ),
    )


def _card(number: int) -> Markup:
    colour = CARDS[number].colour
    return lines(
        _("Clue: {colour}", colour=words.clue(colour) if colour else _("any colour")),
        _(words.EFFECTS[number]) if number in words.EFFECTS else _("It has no effect."),
    )


def target_label(target: int) -> Markup:
    return _("🏅 Target: {target}", target=target)


def _settings_text(options: Options) -> Markup:
    return target_label(options.get("target", DEFAULT_TARGET))


def _choices(options: Options) -> list[list[Choice]]:
    chosen = options.get("target", DEFAULT_TARGET)
    return [[Choice(str(target), target == chosen, "target", target) for target in TARGETS]]


GUIDE = Guide(_pages, {"target": 5}, _settings_text, _choices)
