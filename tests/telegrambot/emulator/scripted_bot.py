"""A tiny bot that uses everything the playground can draw."""

import io
import threading
import time
from contextlib import suppress
from html import escape

import httpx
from PIL import Image


def keys(*rows):
    return {"inline_keyboard": list(rows)}


def key(text, data, style=None):
    return {"text": text, "callback_data": data} | ({"style": style} if style else {})


class ScriptedBot:
    def __init__(self, client):
        self.client = client

    def call(self, method, **params):
        return self.client.post(method, json=params).raise_for_status().json()["result"]

    def send(self, chat, text, **params):
        return self.call("sendMessage", chat_id=chat, text=text, parse_mode="HTML", **params)

    def run(self):
        commands = {"new": "Open a lobby", "name": "Choose a name", "story": "Tell the story"}
        menu = [{"command": name, "description": text} for name, text in commands.items()]
        self.call("setMyCommands", commands=menu)
        offset = 0
        with suppress(httpx.TransportError):  # the server has stopped
            while True:
                for update in self.call("getUpdates", offset=offset, timeout=30):
                    offset = update["update_id"] + 1
                    if "callback_query" in update:
                        self.on_tap(update["callback_query"])
                    elif "message" in update:
                        self.on_message(update["message"])

    def on_message(self, message):
        chat, text = message["chat"]["id"], message.get("text", "")
        if any(user["is_bot"] for user in message.get("new_chat_members", ())):
            link = {"text": "My card", "url": "https://t.me/sasin_bot?start=card"}
            buttons = keys([key("Death Note", "lobby", "primary"), link])
            self.send(chat, "🍎 <b>Welcome.</b> Pick a game, or send /new.", reply_markup=buttons)
        elif text == "/start":
            self.send(chat, f"Hello, {escape(message['from']['first_name'])}.")
        elif text == "/start card":
            self.send_card(chat)
        elif text == "/back":
            back = {"text": "To the group", "url": "https://t.me/c/2000000002/2"}
            self.send(chat, "Your note", reply_markup=keys([back]))
        elif text == "/leave":
            self.call("leaveChat", chat_id=chat)
        elif text == "/invite":
            invite = {"text": "Add me", "url": "https://t.me/sasin_bot?startgroup=play"}
            self.send(chat, "グループで遊びましょう", reply_markup=keys([invite]))
        elif text.startswith("/new"):
            self.open_lobby(chat)
        elif text.startswith("/name"):
            prompt = {"force_reply": True, "input_field_placeholder": "A name"}
            self.send(chat, "Which name?", reply_markup=prompt)
        elif text.startswith("/story"):
            turns = "\n".join(f"Turn {n}: <i>nothing</i> happened" for n in range(1, 9))
            self.send(chat, f"The story\n<blockquote expandable>{turns}</blockquote>\nThe end")
        elif answered := message.get("reply_to_message"):
            self.send(chat, escape(f"{text} answers {answered['text']}"))

    def on_tap(self, tap):
        chat, answer = tap["message"]["chat"]["id"], {}
        if tap["data"] == "lobby":
            self.open_lobby(chat)
        elif tap["data"] == "join":
            self.call(
                "editMessageText",
                chat_id=chat,
                message_id=tap["message"]["message_id"],
                text=f"Seated: {tap['from']['first_name']}",
                reply_markup=tap["message"]["reply_markup"],
            )
            answer = {"text": "You are in"}
        elif tap["data"] == "begin":
            answer = {"text": "Four <b>players</b> are needed", "show_alert": True}
        elif tap["data"] == "mute":
            answer = {"text": "Press Start", "url": "https://t.me/sasin_bot?start=card"}
        else:
            answer = {"url": "https://t.me/sasin_bot?start=card"}
        self.call("answerCallbackQuery", callback_query_id=tap["id"], **answer)

    def open_lobby(self, chat):
        closes = f'<tg-time unix="{int(time.time()) + 50}" format="r">soon</tg-time>'
        buttons = keys(
            [key("Join", "join", "success"), key("Begin", "begin", "danger")],
            [key("Peek", "peek"), key("Advice", "mute")],
        )
        lobby = self.send(chat, f"Lobby <code>K7</code> closes {closes}", reply_markup=buttons)
        self.call("pinChatMessage", chat_id=chat, message_id=lobby["message_id"])

    def send_card(self, chat):
        Image.radial_gradient("L").resize((600, 400)).save(picture := io.BytesIO(), "PNG")
        fields = {
            "chat_id": chat,
            "caption": "🃏 You are <tg-spoiler><b>Kira</b></tg-spoiler>",
            "parse_mode": "HTML",
            "has_spoiler": True,
            "protect_content": True,
        }
        self.client.post("sendPhoto", data=fields, files={"photo": picture.getvalue()})


def start_scripted_bot(api_url, token):
    """Runs until the server stops."""
    client = httpx.Client(base_url=f"{api_url}/bot{token}/", timeout=60, trust_env=False)
    bot = ScriptedBot(client)
    threading.Thread(target=bot.run, daemon=True).start()
    return bot
