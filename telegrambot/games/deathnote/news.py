"""The opening, and the news after each collection."""

from collections.abc import Iterator

from gamecore.rules.deathnote import Character, News, View
from telegrambot.games.deathnote import ryuk
from telegrambot.games.deathnote.board import cast_line
from telegrambot.games.deathnote.ryuk.opening_and_ending_lines import GREETINGS
from telegrambot.games.deathnote.words import HOUSE_RULES, character_name
from telegrambot.text import Markup, _, blocks, bold, italic, lines
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.notices import notice

screens = Screens()


@screens.add("deathnote.opening")
def opening(scene: Scene) -> Screen:
    view: View = scene.view
    manners = [_("Lie all you like, but never show your card. Whoever is out keeps it secret too.")]
    if Character.MIKAMI in view.cast:
        manners.append(_("No direct contact between Mikami and Kira, or between Mello and Near."))
    else:
        manners.append(_("No direct contact between Mello and Near."))
    text = blocks(
        _premise(scene),
        lines(
            _("🎭 At this table: {cast}", cast=cast_line(view)),
            *(Markup("⚖️ ") + _(HOUSE_RULES[rule]) for rule in _rules_that_matter(view)),
        ),
        None if scene.room.private else lines(*manners),
        ryuk.says_one_of(scene, GREETINGS),
    )
    return notice(scene, text, silent=False)


def _rules_that_matter(view: View) -> Iterator[str]:
    for rule in view.options.house_rules:
        if rule != "shinigami_eyes" or view.options.xs_seen(view.cast):
            yield rule


def _premise(scene: Scene) -> Markup:
    if scene.match.moderator_id is not None:
        return lines(
            bold(_("📓 Two Death Notes have been dropped, and one of you is Kira.")),
            _("Each turn, everyone gets a note. Two of those can kill."),
        )
    return lines(
        bold(_("🍎 I have dropped two Death Notes, and one of you is Kira.")),
        _("Each turn, everyone gets a note from me. Two of those can kill."),
    )


@screens.add("deathnote.news")
def news_screen(scene: Scene) -> Screen:
    view: View = scene.view
    told = view.news[scene.params["turn"] - 1]
    said = ryuk.commentary_on(scene.match, view, told.turn)
    text = blocks(
        bold(_("🍎 The notes of turn {turn} are in", turn=told.turn)),
        lines(*facts(scene, told, said)),
        ryuk.says(said.remark, scene.labels),
    )
    return notice(scene, text, silent=False)


def facts(scene: Scene, told: News, said: ryuk.Commentary) -> Iterator[Markup]:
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
        if seat in said.scenes:
            yield italic(said.scenes[seat].text(scene.labels))
    if not told.killed and not told.arrested:
        yield _("Nobody died.")
    if told.confined is not None:
        yield _(
            "⛓ {name} is confined, and cannot kill in the next turn.",
            name=scene.name(told.confined),
        )
