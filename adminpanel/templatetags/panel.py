from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from adminpanel import words
from adminpanel.audit import Action
from adminpanel.forms.search import describe_filter
from adminpanel.languages import panel_languages
from adminpanel.models import AuditEntry
from gamecore.games import GAMES
from gamecore.models import LIVE, Feedback, Match, Player, Room, Seat, Tournament
from gamecore.queries import maintenance
from gamecore.site.languages import language_names, listed_language
from gamecore.timing.zones import zone_label

register = template.Library()

register.filter("game_name", words.game)
register.filter("character_name", words.character)
register.filter("room_name", words.room)
register.filter("setting_name", words.setting)
register.filter("house_rules", words.house_rules)
register.filter("zone_label", zone_label)
register.filter("duration", words.duration)
register.filter("listed_language_name", lambda code: language_names()[listed_language(code)])
register.simple_tag(language_names)
register.simple_tag(panel_languages)
register.simple_tag(maintenance.since, name="maintenance_since")

_TONES = {"running": "good", "paused": "warn", "lobby": "info"}


@register.filter
def moment(when: datetime | None, precision: str = "minutes") -> str:
    if not when:
        return "–"
    local = timezone.localtime(when)
    shown = local.replace(tzinfo=None).isoformat(" ", precision)
    return format_html('<time datetime="{}">{}</time>', local.isoformat("T", "seconds"), shown)


@register.filter
def day(when: datetime) -> str:
    return timezone.localtime(when).date().isoformat()


@register.filter
def clock(when: datetime) -> str:
    return f"{timezone.localtime(when):%H:%M}"


@register.filter
def age(when: datetime) -> str:
    seconds = max(int((timezone.now() - when).total_seconds()), 0)
    return words.duration(seconds if seconds < 60 else seconds // 60 * 60)


@register.filter
def status_badge(match: Match) -> str:
    tone, text = _TONES.get(match.status, ""), str(words.STATUSES[match.status])
    if match.voided:
        tone, text = "bad", _("Voided")
    elif match.status == Match.Status.LOBBY and match.starts_at:
        text = _("Scheduled")
    return format_html('<span class="badge {}">{}</span>', tone, text)


@register.filter
def stage_badge(tournament: Tournament) -> str:
    tone = "good" if tournament.live else ""
    return format_html('<span class="badge {}">{}</span>', tone, words.STAGES[tournament.stage])


@register.filter
def stop_reason_name(reason: str) -> str:
    return str(words.STOP_REASONS.get(reason, ""))


@register.filter
def outcome(match: Match) -> str:
    ending = words.ending(match.ending, match.game)
    return str(ending or words.STOP_REASONS.get(match.stop_reason, ""))


@register.filter
def series_number(game: str) -> int:
    """Which of the charts' colours is the game's."""
    return [*GAMES].index(game) + 1


@register.filter
def absence_name(absence: str) -> str:
    return str(words.ABSENCES.get(absence, absence))


@register.filter
def action_name(action: str) -> str:
    return str(dict(Action.choices).get(action, action))


@register.filter
def details(entry: AuditEntry) -> list[object]:
    if question := entry.details.get("question"):
        return [words.VOTES[question]]
    if chat_id := entry.details.get("chat_id"):
        return [str(chat_id)]
    if kind := entry.details.get("format"):
        chosen = describe_filter(entry.details["filter"])
        everything = [] if chosen or entry.room_id or entry.player_id else [_("All matches")]
        return [" · ".join([_("Records") if kind == "jsonl" else "CSV", *chosen, *everything])]
    return []


@register.simple_tag
def unread_feedback() -> int:
    """What is sealed counts once its matches are over."""
    return Feedback.objects.filter(read=False).exclude(sealed_by__status__in=LIVE).count()


@register.simple_tag
def waiting_groups() -> int:
    return Room.objects.filter(admission=Room.Admission.WAITING, reachable=True).count()


@register.filter
def setting_value(value: object) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return "–" if value in (None, "") else str(value)


@register.filter
def percent_of(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


@register.filter
def grouped(number: int | None) -> str:
    return f"{number or 0:,}"


@register.filter
def label_among(player: Player, seats: list[Seat]) -> str:
    """Unlike names, the labels at one table all differ."""
    return next((seat.label for seat in seats if seat.player_id == player.pk), player.name)
