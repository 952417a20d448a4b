"""The message with which an evening closes."""

from gamecore.queries import evenings
from gamecore.queries.leaders import Leaders
from telegrambot.features.standings import leader_words, season_screens
from telegrambot.text import Markup, _, blocks, bold, dotted, italic, lines, ngettext
from telegrambot.text.moments import local_moment
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.evenings import names_of

screens = Screens()

RANKING_LENGTH = 8


@screens.add("evening_closed")
def evening_closed(scene: Scene) -> Screen | None:
    """Silent, since people may be in bed. After a single match, its result has said it all."""
    evening = evenings.of_match(scene.match)
    if evening is None or (leaders := evenings.leaders_of(evening)).matches < 2:
        return None
    played = ngettext("{count} match", "{count} matches", leaders.matches)
    has_seasons = scene.match.rated and scene.room.chat_id is not None
    return Screen(
        blocks(
            lines(
                bold(_("🌙 That's it for tonight")),
                italic(dotted(local_moment(evening.began_at, scene.room.zone), played)),
            ),
            _best(leaders),
            leader_words.ranking(leaders, RANKING_LENGTH),
        ),
        [[season_screens.season_button()]] if has_seasons else [],
        silent=True,
    )


def _best(leaders: Leaders) -> Markup:
    names = bold(names_of(leaders.best))
    if len(leaders.best) > 1:
        return _("👑 The evening's best players: {names}", names=names)
    if leaders.best:
        return _("👑 The evening's best player: {name}", name=names)
    return _("No person won a match. Better luck next time!")
