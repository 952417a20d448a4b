"""A room's monthly seasons: their part of /top, and their own pages."""

from collections.abc import Iterator
from itertools import islice

from gamecore.models import Player, Room
from gamecore.queries import seasons
from gamecore.queries.seasons import Season
from telegrambot.features.standings import leader_words
from telegrambot.text import N_, Markup, _, blocks, bold, dotted, italic, lines, ngettext
from telegrambot.ui import Button, Scene, Screen, Screens, tap
from telegrambot.ui.evenings import in_wins, names_of

screens = Screens()

SHORT_LENGTH = 3
FULL_LENGTH = 10
CHAMPIONS_IN_TOP = 3
CHAMPIONS_A_PAGE = 6
CHAMPIONS_NAMED = 3
_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip


def season_button() -> Button:
    return tap(_("📅 Seasons"), "seasons")


@screens.add("season", long=True, tells_results=True)
def season_page(scene: Scene) -> Screen:
    room, now = scene.room, seasons.current(scene.room)
    season = min(Season(*scene.params["season"]), now) if "season" in scene.params else now
    asker = Player.objects.get(pk=scene.params["player"])
    rule = _("Most wins in a month's rated matches takes the title. Both games count.")
    earlier, later = next(seasons.before(room, season), None), seasons.after(room, season)
    return Screen(
        blocks(
            _standings(room, season, FULL_LENGTH, asker),
            _champions(room, season, CHAMPIONS_A_PAGE),
            italic(rule),
        ),
        [[_turn_to("‹ {}", earlier), _turn_to("{} ›", later)], [tap(_("🏆 Ranking"), "top")]],
        silent=True,
    )


def in_short(room: Room, asker: Player) -> Markup:
    now = seasons.current(room)
    return blocks(
        _standings(room, now, SHORT_LENGTH, asker), _champions(room, now, CHAMPIONS_IN_TOP)
    )


def own_place(player: Player, room: Room) -> Markup | None:
    season = seasons.current(room)
    own = seasons.leaders_of(room, season).of(player)
    if own is None:
        return None
    rank = _("rank {rank}", rank=own.rank) if own.wins else None
    return dotted(_title(season), rank, leader_words.won_of(own.wins, own.played))


def _standings(room: Room, season: Season, length: int, asker: Player) -> Markup:
    leaders = seasons.leaders_of(room, season)
    played = ngettext("{count} match", "{count} matches", leaders.matches)
    over = season < seasons.current(room)
    nobody = _("Nobody won a match that month.") if over else _("Nobody has won yet this month.")
    return lines(
        dotted(bold(_title(season)), played if leaders.matches else None),
        leader_words.ranking(leaders, length, asker) if leaders.winners else nobody,
    )


def _champions(room: Room, season: Season, most: int) -> Markup | None:
    entries = list(_crowned(room, islice(seasons.before(room, season), most)))
    return lines(bold(_("👑 Past champions")), *entries) if entries else None


def _crowned(room: Room, past: Iterator[Season]) -> Iterator[Markup]:
    for season in past:
        if best := seasons.leaders_of(room, season).best:
            yield dotted(_name(season), names_of(best, CHAMPIONS_NAMED), in_wins(best[0].wins))


def _turn_to(label: str, season: Season | None) -> Button | None:
    if season is None:
        return None
    return tap(label.format(_name(season)), "season", season.year, season.month)


def _title(season: Season) -> Markup:
    return _("📅 {month} season", month=_name(season))


def _name(season: Season) -> Markup:
    return _("{month} {year}", month=_(_MONTHS[season.month - 1]), year=season.year)
