"""Each entrant's one private message: where they stand, and what comes next."""

from gamecore.models import FINAL_TABLE, Entrant, Match, Tournament
from gamecore.queries import tournaments
from gamecore.table import Table
from telegrambot.features.learning.welcome_screens import first_case_button
from telegrambot.features.tournament import words
from telegrambot.games.registry import FIRST_CASES
from telegrambot.text import Markup, _, blocks, bold, italic, lines, listed
from telegrambot.ui import Rows, Scene, Screen, Screens, in_rows
from telegrambot.ui.notices import notice

screens = Screens()

Stage = Tournament.Stage


@screens.add("tournament.standing")
def standing(scene: Scene) -> Screen | None:
    tournament = words.tournament_of(scene)
    entrant = tournament.entrants.filter(player=scene.player, absence="").first()
    if entrant is None or (not tournament.live and tournament.began_at is None):
        return None
    tables = tournaments.tables(tournament)
    own = next((table for table in reversed(tables) if table.seat_of(scene.player)), None)
    leave = words.button(_("Leave the tournament"), tournament, "leave")
    buttons: Rows = []
    silent = False
    if own is None:
        text, buttons = _signed_up(scene, tournament, entrant)
        buttons.append([leave])
        silent = entrant.carried
    elif not tournament.live:
        text, silent = _outcome(tournament, entrant), True
    elif own.match.live:
        text = _seated(scene, tournament, own)
    else:
        text = _waiting(tournament, entrant, own)
        watch = words.watch_buttons(scene, (table.match for table in tables))
        buttons = [*in_rows(watch, 2), [leave]]
    heading = lines(words.title(tournament), italic(tournament.room.title))
    return Screen(blocks(heading, text), buttons, silent=silent)


@screens.announcement("time_called")
def time_called(scene: Scene) -> Screen:
    return notice(scene, _("🏁 The time limit is reached, so the scores stand as they are."))


def _signed_up(scene: Scene, tournament: Tournament, entrant: Entrant) -> tuple[Markup, Rows]:
    game = tournament.game
    text = lines(
        bold(_("🪑 I have kept a place for you") if entrant.carried else _("✅ You are signed up")),
        _("Your table and your cards will come here when the tournament begins."),
    )
    played = scene.player.seats.filter(match__game=game, match__status=Match.Status.ENDED)
    if game not in FIRST_CASES or played.exists():
        return text, []
    offer = _("New to this game? Learn it in three minutes while you wait. Your seat is kept.")
    return blocks(text, offer), [[first_case_button(game)]]


def _seated(scene: Scene, tournament: Tournament, table: Table) -> Markup:
    rivals = listed(seat.label for seat in table.seats if seat.player_id != scene.player.pk)
    if table.match.table_number == FINAL_TABLE:
        return lines(
            bold(_("You play the final against {names}.", names=rivals)),
            _("Its best person is the champion."),
        )
    number = table.match.table_number
    return blocks(
        bold(_("You play at table {number}, against {names}.", number=number, names=rivals)),
        words.how_it_is_decided(tournament),
    )


def _waiting(tournament: Tournament, entrant: Entrant, own: Table) -> Markup:
    stayed = any(
        seat.player_id == entrant.player_id and not seat.carried_over for seat in own.people
    )
    away = None if stayed else _("You were away when your table ended, so you are out.")
    if own.match.table_number == FINAL_TABLE:
        return _("The final is over. I will name the champion in a moment.")
    if tournament.stage == Stage.FINAL:
        return _("The final has begun. Watch it here, and predict the culprit.")
    if tournament.stage == Stage.BREAK:
        finalists = tournaments.finalists(tournament)
        if entrant in finalists:
            news = lines(bold(_("🎉 You are in the final!")), _("Your cards will come here."))
        else:
            news = lines(
                away or _("You have missed the final this time."),
                _("When it begins, I will send you a button to watch it."),
            )
        names = _("The finalists: {names}", names=words.names_of(tournament, finalists))
        return blocks(news, lines(names, words.next_limit(tournament)))
    return blocks(
        away or _prospects(tournament, entrant, own),
        _("The final follows when every table has finished. Until then, you can watch one."),
        words.next_limit(tournament),
    )


def _prospects(tournament: Tournament, entrant: Entrant, own: Table) -> Markup:
    if not tournaments.has_result(own.match):
        return _("Your table has no result, so you reach the final only if a seat is left over.")
    if tournaments.order_at(tournament, own.match)[:1] == [entrant]:
        return bold(_("🎉 You were the best person at your table, so you are in the final!"))
    if tournament.matches.count() < tournament.rules.best_seats:
        return _("Your table has finished. Whether you reach the final depends on the others.")
    return _("Your table has finished. You reach the final only if a seat is left over.")


def _outcome(tournament: Tournament, entrant: Entrant) -> Markup:
    if tournament.stage == Stage.ABANDONED:
        return words.why_called_off(tournament)
    onwards = _("The group has everyone's places, and buttons for what to play next.")
    if entrant.place == 1:
        return lines(bold(_("👑 You are the champion!")), onwards)
    name = words.names_of(tournament, tournament.entrants.filter(place=1))
    count = tournament.entrants.exclude(place=None).count()
    place = _("Your place: {place} of {count}", place=entrant.place, count=count)
    return lines(
        _("👑 {name} is the champion!", name=bold(name)),
        place if entrant.place else None,
        onwards,
    )
