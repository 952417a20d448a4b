"""A message's text and keyboard, checked as Telegram checks them."""

import html

import msgspec

from .. import links
from ..conversation import MAX_TEXT
from ..errors import bad_request
from ..markup import finish, parse_html
from ..records import Button, Chat, Json, Keyboard
from ..world import World

MAX_CAPTION = 1024
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_CALLBACK_BYTES = 64


def read_text(world: World, params: Json, field: str) -> Json:
    """The `Message` fields for a "text" or "caption" parameter."""
    source, mode = params.get(field, ""), params.get("parse_mode", "").lower()
    if not source and field == "text":
        raise bad_request("message text is empty")
    if "entities" in params or "caption_entities" in params:
        raise bad_request("the emulator takes formatting only as HTML")
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    text, parsed = parse_html(source) if mode else (source, [])
    # A mention of someone whom Telegram does not know stays plain text.
    known = (e for e in parsed if e.user_id is None or e.user_id in world.state.people)
    text, entities = finish(text, known)
    if field == "caption":
        if len(text) > MAX_CAPTION:
            raise bad_request("message caption is too long")
    elif not text:
        raise bad_request("text must be non-empty")
    elif len(text) > MAX_TEXT:
        raise bad_request("message is too long")
    markup = source if mode else html.escape(source, quote=False)
    return {"text": text, "html": markup, "entities": entities}


def read_markup(params: Json) -> Json:
    """The `Message` fields for a new message's reply_markup."""
    markup = params.get("reply_markup", {})
    if markup.get("force_reply"):
        return {"force_reply": True, "placeholder": str(markup.get("input_field_placeholder", ""))}
    if "keyboard" in markup:
        raise bad_request("the emulator has no reply keyboards")
    return {} if markup.get("remove_keyboard") else {"keyboard": read_keyboard(params)}


def read_keyboard(params: Json) -> Keyboard:
    markup = params.get("reply_markup", {})
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    try:
        rows = msgspec.convert(markup.get("inline_keyboard", ()), Keyboard)
    except msgspec.ValidationError as error:
        raise bad_request(f"can't parse inline keyboard button: {error}") from None
    if any(len(row) > MAX_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    for row in rows:
        for button in row:
            _check_button(button)
    return tuple(row for row in rows if row)


def check_web_apps(world: World, chat: Chat, keyboard: Keyboard) -> None:
    for app in (button.web_app for row in keyboard for button in row if button.web_app):
        invalid = f"inline keyboard button Web App URL '{app.url}' is invalid"
        if not links.is_valid(app.url) or app.url.startswith("tg:"):
            raise bad_request(f"{invalid}: Wrong HTTP URL")
        if not app.url.startswith("https://") and not world.test_server:
            raise bad_request(f"{invalid}: Only HTTPS links are allowed")
        if chat.type != "private":
            raise bad_request("BUTTON_TYPE_INVALID")


def _check_button(button: Button) -> None:
    if not button.text:
        raise bad_request("can't parse inline keyboard button: Text must be non-empty")
    if button.style not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if button.web_app:
        if button.url or button.callback_data:
            raise bad_request("the emulator takes only one action for a button")
    elif button.url:
        if not links.is_valid(button.url):
            raise bad_request(
                f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL"
            )
    elif not button.callback_data:
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    elif len(button.callback_data.encode()) > MAX_CALLBACK_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
