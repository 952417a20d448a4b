"""What stands round the game on a page, and does the chat's work: notices, votes and the menu."""

from typing import Any

from gamecore.actions.community import parties
from gamecore.actions.hosting import big_screens, table_controls
from gamecore.models import LIVE, PLAYING, Match, Player, Tournament
from gamecore.queries import tournaments
from gamecore.site.languages import language_names
from gamecore.table import Table
from telegrambot.games.live_table import TableScene
from telegrambot.text import _
from telegrambot.ui import Button, tap
from telegrambot.ui.html import render_or_reuse
from telegrambot.web import addresses, company, guide, hosting_taps, notices


def around(scene: TableScene, table: Table) -> dict[str, Any]:
    """For web/page.html."""
    match = scene.match
    told = scene.for_all(notices.recent) if match.with_guests else []
    vote = _vote(scene)
    return {
        "above": render_or_reuse("web/notices.html", told=told, **vote) if told or vote else "",
        "company": company.html_for(scene, table),
        "menu": render_or_reuse("web/menu.html", **_menu(scene, table)),
    }


def collect_button(table: Table) -> Button:
    code, phase = table.match.code, table.match.phase
    if table_controls.would_force_passes(table):
        return tap(_("📥 Collect anyway"), "collect", code, phase, "sure", style="danger")
    return tap(
        _("📥 Collect") if table.phase.closing_move else _("⏩ Hurry"), "collect", code, phase
    )


def what_next(scene: TableScene) -> dict[str, Any]:
    """After a match. A guest's page follows the invitation, and any other is shown the way."""
    match, player = scene.match, scene.reader
    if match.tournament:
        return _next_in_tournament(match.tournament, player)
    following = None if scene.is_guest else scene.for_all(_following)
    if following:
        seated = player is not None and following.seats.filter(player=player).exists()
        return {"next_code": following.code, "goes_on": seated}
    if hosting_taps.may_open_rematch(match, player):
        text = _("🔁 Rematch") if match.began_at else _("Open a new one")
        return {"rematch": tap(text, "rematch", match.code, style="primary")}
    return {"awaits_rematch": scene.is_guest and addresses.invitation_of(match) is not None}


def _next_in_tournament(tournament: Tournament, player: Player | None) -> dict[str, Any]:
    """A finalist's page goes on to the final by itself. Anybody else may go and watch it."""
    final = tournaments.final_of(tournament)
    if final is None or not final.live:
        return {"awaits_final": tournament.live and final is None}
    seated = player is not None and final.seats.filter(player=player).exists()
    return {"next_code": final.code, "goes_on": seated}


def _following(scene: TableScene) -> Match | None:
    match = scene.match
    later = scene.room.matches.filter(pk__gt=match.pk, status__in=LIVE, topic_id=match.topic_id)
    # A tournament's other tables are not what follows this one.
    alike = later.filter(slow=match.slow, in_private=match.in_private, tournament=None)
    return alike.filter(starts_at=None).defer("state").order_by("pk").first()


def _vote(scene: TableScene) -> dict[str, Any]:
    ballot = scene.for_all(notices.open_vote)
    if ballot is None:
        return {}
    code = scene.match.code
    choices = ((_("👍 For"), 1, ballot.ayes), (_("👎 Against"), 0, ballot.noes))
    buttons = [
        tap(f"✓ {text}" if scene.player.pk in voters else text, "vote", code, ballot.id, value)
        for text, value, voters in choices
        if scene.seated
    ]
    owed = scene.seated and scene.player.pk not in (*ballot.ayes, *ballot.noes)
    return {"question": ballot.question, "tally": ballot.tally, "ballot": buttons, "owed": owed}


def _menu(scene: TableScene, table: Table) -> dict[str, Any]:
    match, player = scene.match, scene.reader
    party, seat = parties.is_party(match), scene.own_seat
    takes_part = scene.moderates or (seat is not None and seat.by_person)
    menu: dict[str, Any] = {
        "code": match.code,
        "guide": guide.address_for(match.game),
        "may_leave": takes_part and match.status in PLAYING,
        "may_take_over": party and takes_part and match.live and not scene.hosts,
    }
    if scene.is_guest:
        menu |= {"name": scene.player.name, "languages": [*language_names().items()]}
        menu["language"] = scene.player.language
    if not match.live:
        return menu
    if hosting_taps.may_set_up_screen(match, player):
        menu |= {"offers_screen": True, "screen": scene.for_all(_screen_address)}
    if table_controls.runs_table(match, player):
        others = [each for each in hosting_taps.removable(table).items() if each[1] != player]
        menu |= {
            "hosts": True,
            "voted_on": seat is not None and match.status in PLAYING and len(table.people) > 1,
            "removable": [(key, scene.label_of(who.pk)) for key, who in others],
            "may_switch_off": not party,
        }
    return menu


def _screen_address(scene: TableScene) -> str | None:
    key = big_screens.key_of(scene.match)
    return key and addresses.big_screen(key)
