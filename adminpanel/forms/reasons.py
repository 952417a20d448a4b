"""The reason that an admin must give for a ban, a void or opening secrets."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from gamecore.actions.community.bans import REASON_LIMIT


def reason_given(request: HttpRequest) -> str | None:
    """The posted reason. If there is none, the next page shows an error."""
    try:
        return str(forms.CharField(max_length=REASON_LIMIT).clean(request.POST.get("reason")))
    except forms.ValidationError:
        text = _("Give a reason of at most %(limit)s characters.") % {"limit": REASON_LIMIT}
        messages.error(request, text)
        return None
