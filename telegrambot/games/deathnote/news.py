"""The opening, and the news after each collection. A remark is picked by the turn's number."""

from collections.abc import Iterator

from gamecore.rules.deathnote import Character, News, View
from telegrambot.games.deathnote.board import cast_line
from telegrambot.games.deathnote.words import HOUSE_RULES, character_name
from telegrambot.text import N_, Markup, _, blocks, bold, italic, lines
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.notices import notice

screens = Screens()

_ON_A_DEATH = (
    N_("Heh. Somebody did not hesitate."),
    N_("Such neat handwriting, too."),
    N_("And the one who wrote it is sitting right here. Humans are so much fun."),
    N_("Do not look at me. I only hand out the notes."),
)
_ON_AN_ARREST = (
    N_("Handcuffs on the wrong wrists. Kira must be smiling."),
    N_("So sure of yourself, and so wrong. Now they all know your face."),
)
_ON_QUIET = (
    N_("How dull. Somebody pass me an apple."),
    N_("Mercy, or a plan? I know, but I am not telling."),
    N_("Quiet does not mean that nobody tried."),
)


@screens.add("deathnote.opening")
def opening(scene: Scene) -> Screen:
    view: View = scene.view
    manners = [_("Lie all you like, but never show your card. Whoever is out keeps it secret too.")]
    if Character.MIKAMI in view.cast:
        manners.append(_("No direct contact between Mikami and Kira, or between Mello and Near."))
    else:
        manners.append(_("No direct contact between Mello and Near."))
    text = blocks(
        lines(
            bold(_("🍎 I have dropped two Death Notes, and one of you is Kira.")),
            _("Each turn, everyone gets a note from me. Two of those can kill."),
        ),
        lines(
            _("🎭 At this table: {cast}", cast=cast_line(view)),
            *(Markup("⚖️ ") + _(HOUSE_RULES[rule]) for rule in view.options.house_rules),
        ),
        None if scene.room.private else lines(*manners),
    )
    return notice(scene, text, silent=False)


@screens.add("deathnote.news")
def news_screen(scene: Scene) -> Screen:
    view: View = scene.view
    told = view.news[scene.params["turn"] - 1]
    remarks = _ON_A_DEATH if told.killed else _ON_AN_ARREST if told.exposed else _ON_QUIET
    final = view.ending and told.turn == len(view.news)
    text = blocks(
        bold(_("🍎 The notes of turn {turn} are in", turn=told.turn)),
        lines(*_facts(scene, told)),
        None if final else italic(_(remarks[(told.turn - 1) % len(remarks)])),
    )
    return notice(scene, text, silent=False)


def _facts(scene: Scene, told: News) -> Iterator[Markup]:
    for seat in told.arrested:
        yield _("🚔 {name} was arrested.", name=scene.name(seat))
    for found in told.exposed:
        yield _(
            "🔦 {name} arrested somebody who is not Kira, and is exposed as <b>{character}</b>.",
            name=bold(scene.labels_during(range(told.turn, told.turn + 1))[found.seat]),
            character=character_name(found.character),
        )
    for seat in told.killed:
        yield _("🩸 {name} was killed, and gets the blood card.", name=scene.name(seat))
    if not told.killed and not told.arrested:
        yield _("Nobody died.")
