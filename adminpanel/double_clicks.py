"""A form that is sent twice is acted on once, and both requests get the same answer.

A browser shows only the answer to the second click. Django writes a different CSRF token into each
page, so two requests with the same token and fields come from one form on one page.
"""

import json
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from gamecore.db.transaction import writing

REMEMBERED = timedelta(seconds=30)
POLL_SECONDS = 0.05


def once(request: HttpRequest, view: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    if request.method != "POST" or "csrfmiddlewaretoken" not in request.POST:
        return view()
    sent = json.dumps([request.path, sorted(request.POST.lists())])
    key = "form:" + salted_hmac("sasin.form", sent, algorithm="sha256").hexdigest()[:35]
    # The sessions' table is shared by all processes, and its expired rows are pruned.
    row = Session.objects.filter(pk=key)
    for _attempt in range(int(REMEMBERED.total_seconds() / POLL_SECONDS)):
        with writing():
            row.filter(expire_date__lte=timezone.now()).delete()
            fresh = {"expire_date": timezone.now() + REMEMBERED}
            stored, is_first = Session.objects.get_or_create(pk=key, defaults=fresh)
        if is_first:
            break
        if stored.session_data:
            return _repeat(request, json.loads(stored.session_data))
        time.sleep(POLL_SECONDS)

    outcome, session_before = None, request.session.session_key
    try:
        response = view()
        # Every change ends in a redirect. Any other answer has changed nothing.
        if isinstance(response, HttpResponseRedirect):
            outcome = _outcome(request, response, session_before)
        return response
    finally:
        with writing():
            if outcome is None:
                row.delete()
            else:
                row.update(session_data=json.dumps(outcome))


def _outcome(
    request: HttpRequest, response: HttpResponseRedirect, session_before: str | None
) -> dict[str, Any]:
    session = request.session
    if session.modified and not session.is_empty():
        session.save()  # The page that follows the second click may need it at once.
    return {
        "location": response.url,
        "messages": _waiting_messages(request),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "new_session": session.session_key if session.session_key != session_before else None,
    }


def _repeat(request: HttpRequest, outcome: dict[str, Any]) -> HttpResponseRedirect:
    waiting = _waiting_messages(request)
    for message in outcome["messages"]:
        if message not in waiting:
            messages.add_message(request, *message)
    if outcome["new_session"]:
        request.session = SessionStore(outcome["new_session"])
        request.session.modified = True
    response = HttpResponseRedirect(outcome["location"])
    for cookie in outcome["cookies"]:
        response.cookies.load(cookie)
    return response


def _waiting_messages(request: HttpRequest) -> list[list[Any]]:
    storage: Any = messages.get_messages(request)
    found = [[message.level, str(message)] for message in storage]
    storage.used = False  # Or reading them would use them up.
    return found
