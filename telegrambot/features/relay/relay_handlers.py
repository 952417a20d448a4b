"""Private text that is no command and no answer to the bot: it goes to a circle."""

from datetime import timedelta

from django.utils import timezone

from gamecore.actions.talk import relays
from gamecore.models import Player
from gamecore.queries import circles
from gamecore.queries.circles import Place
from gamecore.refusal import Refusal
from telegrambot.features.relay import addressing, relay_screens
from telegrambot.handling import Answer, Request, Routes, Where, number
from telegrambot.models import Outgoing, RelayFocus
from telegrambot.outbound import outbox, queueing
from telegrambot.text import _

routes = Routes()

QUESTION_LASTS = timedelta(minutes=10)


def typed(request: Request, text: str, *, reply_to: int | None) -> None:
    """`reply_to` is the message that they replied to, if any."""
    shown = Outgoing.objects.filter(chat_id=request.chat.id, message_id=reply_to or 0).last()
    place = addressing.place_of(shown) if shown else None
    places = [place] if place else circles.places_of(request.player)
    if not places:
        raise Refusal(addressing.why_unheard(request.player) or "buttons_only")
    if text.startswith("/"):  # Telegram does not mark a command that is not in Latin letters.
        raise Refusal("unknown_command")
    # A reply to the board or the news is ordinary talk, as it would be in a group.
    on_the_news = shown and shown.copy and all(each.match == shown.match for each in places)
    if place is None and (reply_to is None or on_the_news):
        place = addressing.beyond_doubt(request, places)
    if place:
        _send(request, place, text)
        return
    waiting = {
        "text": relays.cleaned(text),
        "asked": request.message_id,
        "places": [[match.code, circle] for match, circle in places],
    }
    request.reply(relay_screens.where, waiting, slot=f"relay:{request.message_id}")


def sent_no_text(request: Request) -> None:
    """A sticker, a photo or a forwarded message. Only somebody who means it for others is told."""
    player = Player.objects.filter(telegram_id=request.user.id).first()
    if player and circles.places_of(player):
        raise Refusal("relay_text_only")
    if player and (reason := addressing.why_unheard(player)):
        raise Refusal(reason)


@routes.tap("relay", Where.PRIVATE)
def choose_circle(request: Request, asked: str, code: str, circle: str) -> Answer | None:
    row = outbox.in_slot(request.chat.id, f"relay:{number(asked)}").first()
    if row is None:
        raise Refusal("stale")
    # Of two taps that are handled side by side, this stops the second.
    if not outbox.remove(row.chat_id, row.slot):
        raise Refusal("stale")
    Outgoing.objects.filter(pk=row.pk).update(params={})
    if code == relay_screens.NOWHERE:
        return None
    if timezone.now() - row.created_at > QUESTION_LASTS:
        return Answer(_("That was a while ago, so I have not sent it. Type it again."), alert=True)
    if [code, circle] not in row.params["places"]:
        raise Refusal("unknown_button")
    _send(request, Place(request.table(code).match, circle), row.params["text"])
    return Answer(_("Sent."))


@routes.tap("mute", Where.PRIVATE)
def mute(request: Request, code: str, circle: str, on: str) -> Answer:
    table, muted = request.table(code), bool(number(on))
    was_muted = request.player.pk in circles.muted(table.match, circle)
    relays.set_muted(table, request.player, circle, muted=muted)
    if muted != was_muted:
        slot = queueing.slot_name(table.match, f"mute:{circle}")
        if muted:  # At the foot of the chat, where the way back is easy to find.
            outbox.remove(request.chat.id, slot)
        request.reply(relay_screens.muted, {"circle": circle}, match=table.match, slot=slot)
        outbox.refresh(request.chat.id, circle, table.match)  # A circle's welcome has the button.
    return Answer(_("Muted for this match.") if muted else _("You get its messages again."))


def _send(request: Request, place: Place, text: str) -> None:
    table = request.table(place.match.code)
    relays.say(table, request.player, place.circle, text)
    here = {"match": table.match, "circle": place.circle}
    if not RelayFocus.objects.filter(player=request.player, **here).exists():
        request.reply(relay_screens.sent, {"circle": place.circle}, match=table.match)
    outbox.refresh(request.chat.id, f"mute:{place.circle}", table.match)
    RelayFocus.objects.update_or_create(
        player=request.player,
        defaults={**here, "message_id": request.message_id, "written_at": timezone.now()},
    )
