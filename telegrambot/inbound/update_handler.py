"""One update in one transaction. Runs on the database thread."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.db import IntegrityError
from django.utils import timezone, translation
from telegram import CallbackQuery, Update

from gamecore.actions import chat_diagnostics
from gamecore.db import prepared
from gamecore.db.transaction import DATABASE_OUTAGE, writing
from gamecore.refusal import Refusal
from gamecore.site.languages import listed_language
from telegrambot.features.replies import reply_screens
from telegrambot.handling import Answer, Request, refused_taps
from telegrambot.handling.lookups import LookupNeeded, LookupResults
from telegrambot.inbound import failed_updates, membership, routing
from telegrambot.inbound.double_taps import DoubleTaps
from telegrambot.inbound.flood import RateLimit
from telegrambot.models import ReceivedUpdate
from telegrambot.refusals import explain
from telegrambot.text import _, plain
from telegrambot.text.catalogue import noting_rewordings, shortened
from telegrambot.text.markup import ANSWER_LENGTH

# Telegram keeps an update for a day, and may use its id again after a silent week.
REMEMBER_IDS = timedelta(days=3)


class _Repeat(Exception):
    pass


class UpdateHandler:
    def __init__(self, bot_username: str) -> None:
        self._bot_username = bot_username
        self._recorded_refusals = RateLimit(burst=20, interval=10)
        self._double_taps = DoubleTaps()

    def handle(self, update: Update, looked_up: LookupResults, arrived_at: float) -> Answer:
        """Returns after the commit. It raises only `LookupNeeded`, or for a database outage."""
        with noting_rewordings() as replaced:
            answer = self._handle(update, looked_up, arrived_at)
        if len(text := plain(answer.text)) <= ANSWER_LENGTH:
            return answer
        return replace(answer, text=shortened(text, ANSWER_LENGTH, replaced))

    def _handle(self, update: Update, looked_up: LookupResults, arrived_at: float) -> Answer:
        try:
            try:
                return self._attempt(update, looked_up, arrived_at)
            except _Repeat:
                if not _forget_if_expired(update):
                    return Answer()
                return self._attempt(update, looked_up, arrived_at)
        except (LookupNeeded, *DATABASE_OUTAGE):
            raise
        except Exception as error:
            return _set_aside(update, error)

    def _attempt(self, update: Update, looked_up: LookupResults, arrived_at: float) -> Answer:
        request, query = routing.request_of(update, looked_up), update.callback_query
        try:
            with writing():
                _claim(update)
                if request is None:
                    membership.handle(update)
                    return Answer()
                if query and (
                    echo := self._double_taps.answer_if_second(request, query, arrived_at)
                ):
                    return echo
                answer = self._respond(request, update)
        except Refusal as refusal:
            # Whatever the first request read or made has been rolled back.
            fresh = routing.request_of(update, looked_up)
            if request is None or fresh is None:
                raise
            with writing():
                _claim(update)
                answer = self._refuse(fresh, refusal, request.match_id, query)
        if query:
            self._double_taps.remember(query, arrived_at, answer)
        return answer

    def _respond(self, request: Request, update: Update) -> Answer:
        if update.callback_query:
            with translation.override(request.language):
                return routing.route_tap(request, update.callback_query) or Answer()
        assert update.message is not None
        answer = routing.route_text(request, update.message, self._bot_username)
        if answer and (answer.text or answer.start):
            request.reply(reply_screens.answer, {"text": plain(answer.text), "start": answer.start})
        return Answer()

    def _refuse(
        self, request: Request, refusal: Refusal, match_id: int | None, tap: CallbackQuery | None
    ) -> Answer:
        if match_id is not None and self._recorded_refusals.admits(request.user.id):
            if tap:
                refused_taps.record(match_id, request.player, refusal.code, tap.data or "")
            else:
                chat_diagnostics.record_refusal(match_id, request.player, refusal.code, typed=True)
        with translation.override(request.language):
            reason = plain(explain(refusal))
        if request.is_tap:
            return Answer(reason, alert=True)
        request.reply(reply_screens.answer, {"text": reason})
        return Answer()


def _claim(update: Update) -> None:
    try:
        prepared.insert(ReceivedUpdate(update_id=update.update_id))
    except IntegrityError:
        raise _Repeat from None


def _forget_if_expired(update: Update) -> bool:
    with writing():
        old = ReceivedUpdate.objects.filter(received_at__lt=timezone.now() - REMEMBER_IDS)
        return bool(old.filter(pk=update.update_id).delete()[0])


def _set_aside(update: Update, error: Exception) -> Answer:
    payload: object = {"update_id": update.update_id}
    with suppress(Exception):  # The library cannot write out all that it has read.
        payload = update.to_dict()
    failed_updates.set_aside(payload, error)
    user = update.effective_user
    with translation.override(listed_language(user.language_code if user else None)):
        return Answer(_("That went wrong on my side, and nothing has changed."), alert=True)
