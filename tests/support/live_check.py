"""An operator who follows the live check's instructions on the emulator, and says what they see."""

import re


class Operator:
    """`answer` takes the text up to a prompt, acts on it, and gives what to type, or None."""

    def __init__(self, telegram, *, supergroup=False):
        self.telegram = telegram
        self.user = telegram.add_user("Mina", "ko", username="mina_kim", last_name="김")
        self.group = telegram.add_group(
            "Secret Club", [self.user], supergroup=supergroup, bot=False
        )
        self.instead = {}
        """By words of a prompt, what to type or a function to call in place of the usual."""
        self._opened = False

    def answer(self, shown):
        text = " ".join(shown.split())
        for words, reaction in (self.instead | self._reactions(text) | self.instead).items():
            if words in text:
                typed = reaction() if callable(reaction) else reaction
                return {True: "y", False: "n"}[typed] if isinstance(typed, bool) else typed
        raise AssertionError(f"The operator does not understand: {text}")

    def _reactions(self, text):
        user, group = self.user, self.group
        link = (re.findall(r"https://t\.me/\S+", text) or [""])[0]
        command = f"/check@{self.telegram.bot_username}"
        return {
            "Which Telegram app": "1",
            "press Start": self._doing(lambda: user.open(link)),
            "second line hidden": lambda: bool(user.last.covered("spoiler")),
            "how long is left": lambda: bool(user.last.covered("date_time")),
            "three colours": lambda: len({button.style for button in user.last.buttons}) == 3,
            "forward or copy": lambda: not user.last.protect_content,
            "tap Edit": self._doing(lambda: user.tap(user.last, "Edit")),
            "hidden again": lambda: user.last.edits == 1,
            "covered card": lambda: not user.last.has_spoiler,
            "without a trace": lambda: not any(message.photo for message in user.messages),
            "choose your scratch group": self._doing(lambda: user.open(link, group)),
            "send hello": self._doing(
                lambda: [user.say(said, group) for said in ("hello", "/check")], "y"
            ),
            "tap First": self._doing(lambda: self._tap("First")),
            "tap Second": self._doing(lambda: self._tap("Second")),
            "open the private chat": lambda: self._opened,
            "Chat history": self._doing(group.migrate),
            "To the group": self._link_leads_to_the_target,
            "Do you own": "y",
            "turn on 'Remain": self._doing(lambda: user.say(command, group, anonymous=True)),
            "It's me": self._doing(lambda: user.tap(group.last, "It's me")),
            "turn on Topics": self._doing(self._close_general, "y"),
            "Open General again": self._doing(lambda: group.reopen_topic(None), "y"),
            "exception for the bot": self._doing(group.mute_bot, "y"),
        }

    def _doing(self, act, typed=None):
        def react():
            act()
            return typed

        return react

    def _tap(self, label):
        self._opened = self.user.follow(self.user.tap(self.group.last, label)) is not None

    def _link_leads_to_the_target(self):
        number = str(self.group.id).removeprefix("-100")
        return self.user.last.buttons[0].url == f"https://t.me/c/{number}/{self.group.last.id}"

    def _close_general(self):
        self.telegram.state.chats[self.group.id].forum = True
        self.group.close_topic(None)
