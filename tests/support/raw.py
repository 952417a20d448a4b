"""Makes Telegram say what the emulator never would."""

import json
from contextlib import contextmanager
from unittest import mock

import msgspec

from telegrambot.client import responses


@contextmanager
def raw_updates(telegram):
    """Gives `push(text)`, which queues that JSON as an update. `$ID` stands for its id."""
    texts = {}

    def push(text):
        with telegram.lock:
            update_id = telegram.state.next_update_id
            telegram.updates.push("message", {}, "raw")
            stand_in = msgspec.json.encode(telegram.state.pending[update_id].update)
            texts[stand_in] = text.replace("$ID", str(update_id)).encode()

    def spell_out(body):
        for stand_in, text in texts.items():
            body = body.replace(stand_in, text)
        return body

    with rewriting("getUpdates", spell_out):
        yield push


@contextmanager
def rewriting(method, rewrite):
    """The call is carried out, and the bot gets `rewrite(body)` as its response."""
    readable = responses.readable

    def rewritten(called, chat_id, status, body):
        return readable(called, chat_id, status, rewrite(body) if called == method else body)

    with mock.patch.object(responses, "readable", rewritten):
        yield


def with_result(change):
    """For `rewriting`: the result becomes `change(result)`."""
    return lambda body: json.dumps({"result": change(json.loads(body)["result"])}).encode()
