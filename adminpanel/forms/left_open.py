"""A form that was left open must not undo what somebody else has changed meanwhile."""

from collections.abc import Mapping
from typing import Any

from django import forms

SHOWN = "shown"
SHOWN_LIMIT = 4000


class ShownField(forms.JSONField):
    """Hidden in the form: the values that it had when its page was loaded."""

    widget = forms.HiddenInput

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(required=False, initial=dict(values), max_length=SHOWN_LIMIT)

    def clean(self, value: Any) -> dict[str, Any]:
        """A program may post the form without it, and then means every field."""
        self.run_validators(value)
        shown = self.to_python(value)
        return shown if isinstance(shown, dict) else {}


def with_changes(form: forms.BaseForm, current: Mapping[str, Any]) -> dict[str, Any]:
    """The current values, with those of the form that its user has changed."""
    typed, shown = form.cleaned_data, form.cleaned_data[SHOWN]
    untouched = {name for name in current if name in shown and shown[name] == typed[name]}
    return {name: now if name in untouched else typed[name] for name, now in current.items()}
