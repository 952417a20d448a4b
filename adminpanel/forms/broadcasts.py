"""The form in which an operator writes a broadcast, with a text for each language."""

import json
import secrets
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.text import normalize_newlines
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from gamecore.site.languages import language_names
from telegrambot.models import Broadcast
from telegrambot.operations.broadcasts import ACTIVE_WITHIN

# With its heading it fits one message, even if every character is an emoji and counts twice.
TEXT_LIMIT = 2000


class _Text(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, but sends two."""
        return normalize_newlines(super().to_python(value) or "")


class BroadcastForm(forms.Form):
    nonce = forms.CharField(widget=forms.HiddenInput, max_length=64, initial=secrets.token_hex)
    rooms = forms.ChoiceField(label=gettext_lazy("Send to"))

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        active = _("Active groups (last %(days)s days)")
        rooms = self.fields["rooms"]
        assert isinstance(rooms, forms.ChoiceField)
        rooms.choices = [
            ("active", active % {"days": ACTIVE_WITHIN.days}),
            ("all", _("All groups")),
        ]
        for code, name in language_names().items():
            box = forms.Textarea({"rows": 4, "lang": code, "dir": "auto"})
            self.fields[f"text_{code}"] = _Text(
                label=name, required=False, max_length=TEXT_LIMIT, widget=box
            )

    def clean(self) -> None:
        if not (self.errors or self._texts()):
            raise forms.ValidationError(_("Write the text in at least one language."))

    def draft(self) -> Broadcast:
        """Not saved. The same form with the same content always has the same key."""
        texts = self._texts()
        return Broadcast(
            key=sha256(json.dumps(self.cleaned_data, sort_keys=True).encode()).hexdigest(),
            texts=texts,
            fallback="en" if "en" in texts else next(iter(texts)),
            active_only=self.cleaned_data["rooms"] == "active",
        )

    def _texts(self) -> dict[str, str]:
        written = {code: self.cleaned_data.get(f"text_{code}") for code in language_names()}
        return {code: text for code, text in written.items() if text}
