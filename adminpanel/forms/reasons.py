"""The reason that an admin must give for a ban, a void or opening secrets."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from gamecore.actions.community.bans import REASON_LIMIT


class _ReasonForm(forms.Form):
    reason = forms.CharField(max_length=REASON_LIMIT)


def reason_given(request: HttpRequest) -> str | None:
    """The posted reason. If there is none, the next page shows an error."""
    form = _ReasonForm(request.POST)
    if form.is_valid():
        return str(form.cleaned_data["reason"])
    text = _("Give a reason of at most %(limit)s characters.") % {"limit": REASON_LIMIT}
    messages.error(request, text)
    return None
