"""Listing a group by its id."""

import re
import unicodedata

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

_GROUP_ID = re.compile(r"-[1-9][0-9]{0,15}")
# A supergroup's id is this, less the number in the links to its messages.
_SUPERGROUP_BASE = -1_000_000_000_000
_MESSAGE_LINK = re.compile(r"(?:https?://)?t\.me/c/([1-9][0-9]{0,11})(?:/.*)?", re.I)
_DASHES = re.compile("[\N{HYPHEN}-\N{EM DASH}\N{MINUS SIGN}]")


class ListGroupForm(forms.Form):
    chat_id = forms.CharField(
        label=gettext_lazy("Group ID"),
        max_length=100,
        help_text=gettext_lazy(
            "Such as -1001234567890, or a t.me/c/ link to one of its messages. "
            "If you have neither, add the bot to the group, and admit it when it appears here."
        ),
    )
    note = forms.CharField(label=gettext_lazy("Note"), max_length=64, required=False)

    def clean_chat_id(self) -> int:
        text = "".join(unicodedata.normalize("NFKC", self.cleaned_data["chat_id"]).split())
        if link := _MESSAGE_LINK.fullmatch(text):
            return _SUPERGROUP_BASE - int(link[1])
        if not _GROUP_ID.fullmatch(text := _DASHES.sub("-", text)):
            raise forms.ValidationError(
                _(
                    "A group's ID is a number that begins with a minus sign. "
                    "A name or an invitation link does not tell it."
                )
            )
        return int(text)
