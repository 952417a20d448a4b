"""Where an invitation leads: a guest gives a name, waits to be let in, or is told why not."""

from contextlib import suppress
from urllib.parse import unquote

from django.utils import translation

from gamecore import changes
from gamecore.actions.community import guests, languages, parties
from gamecore.actions.hosting import absences, invitations
from gamecore.db.transaction import writing
from gamecore.models import GuestRequest, Match, Player
from gamecore.refusal import Refusal
from gamecore.site.languages import language_names
from gamecore.table import Table, locked_table
from telegrambot.games.registry import TELEGRAM_GAMES
from telegrambot.text import _, current_language, plain_text
from telegrambot.ui.html import render
from telegrambot.web import guide, problems
from telegrambot.web.identity import GuestVisitor

# Nobody need have been let in to make these taps.
VERB = "guest"


def match_behind(key: str, guest: Player | None) -> Match:
    """A guest who has a seat keeps the way to it after the invitation is closed."""
    try:
        return invitations.match_for(key)
    except Refusal:
        if guest and (match := guests.current_match(guest)):
            return match
        raise


def match_to_follow(key: str, visitor: GuestVisitor) -> Match | None:
    """None unless they have been let in, or wait to be."""
    # A rematch that takes the invitation over between two queries looks like a refusal.
    return _match_let_into(key, visitor) or _match_let_into(key, visitor)


def _match_let_into(key: str, visitor: GuestVisitor) -> Match | None:
    try:
        guest = visitor.acting_player()
        table = Table(match_behind(key, guest))
        if not is_waiting(table, guest):
            visitor.require_let_in(table)
    except Refusal:
        return None
    return table.match


def page_behind(key: str, visitor: GuestVisitor | None, language: str) -> str:
    guest = visitor.stored_player() if visitor else None
    try:
        table = Table(match_behind(key, guest))
    except Refusal:
        table = None
    with translation.override(guest.language if guest else language):
        return draw(table, guest)


def page_at(table: Table, visitor: GuestVisitor) -> tuple[str, bool]:
    """For a stream that may not show the match. Also whether they wait, and it should stay open."""
    guest = visitor.stored_player()
    with translation.override(guest.language if guest else visitor.language):
        if invitations.key_of(table.match) is None and not (guest and _why_not(table, guest)):
            return draw(None, guest), False
        return draw(table, guest), guest is not None and is_waiting(table, guest)


def is_waiting(table: Table, guest: Player) -> bool:
    return invitations.status_of(table.match, guest) == GuestRequest.Status.WAITING


def draw(table: Table | None, guest: Player | None) -> str:
    """For whoever may not see the match. Without a table, the invitation leads nowhere."""
    context = {
        "language": current_language(),
        "languages": language_names().items(),
        "name": guest and guest.name,
        "name_limit": guests.MAX_TYPED_NAME,
    }
    if table is None:
        return render("web/door.html", **context, refused=_reason(Refusal("no_such_invitation")))
    match, game = table.match, TELEGRAM_GAMES[table.match.game]
    as_host = parties.needs_a_host(match)
    return render(
        "web/door.html",
        **context,
        room="" if match.room.chat_id is None else match.room.title,
        game_title=game.words.game_title(),
        pitch=_(game.words.pitch),
        guide=guide.address_for(match.game),
        refused=guest and _why_not(table, guest),
        as_host=as_host,
        open=as_host or match.status == Match.Status.LOBBY,
        over=not match.live,
        waiting=guest and not as_host and is_waiting(table, guest),
        party=parties.is_party(match),
    )


def welcome(key: str, typed_name: str, language: str) -> str:
    """Returns the new guest's token. Whoever is refused leaves nothing behind."""
    with locked_table(pk=invitations.match_for(key).pk) as table:
        guest, token = guests.create(unquote(typed_name), language)
        parties.enter(table, key, guest)
    return token


def act(key: str, guest: Player, arguments: list[str]) -> str:
    """Returns a text to show."""
    with translation.override(guest.language):
        match arguments:
            case ["forget"]:
                guests.forget(guest)
                return plain_text("You are forgotten.")
            case ["language", language] if language in language_names():
                _set_language(key, guest, language)
            case ["enter", *_name]:
                with locked_table(pk=invitations.match_for(key).pk) as table:
                    parties.enter(table, key, guest)
            case ["host"]:
                with locked_table(pk=invitations.match_for(key).pk) as table:
                    parties.take_over(table, guest)
            case _unknown:
                raise Refusal("unknown_button")
    return ""


def _set_language(key: str, guest: Player, language: str) -> None:
    with writing():
        languages.set_player_language(guest, languages.LanguageHint(language, known=True))
        with suppress(Refusal):
            changes.report(match_behind(key, guest).pk)  # So that their page is drawn again.


def _why_not(table: Table, guest: Player) -> str:
    try:
        absences.require_not_removed(table, guest)
    except Refusal as refusal:
        return _reason(refusal)
    declined = invitations.status_of(table.match, guest) == GuestRequest.Status.DECLINED
    return _reason(Refusal("guest_declined")) if declined else ""


def _reason(refusal: Refusal) -> str:
    return problems.reason_for(refusal, current_language())
