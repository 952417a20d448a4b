"""The form for an operator's account and permissions."""

from typing import Any

from django import forms
from django.contrib.auth.models import Permission, User
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from adminpanel import words
from adminpanel.access import Admin, Power, seats_of
from adminpanel.forms.left_open import SHOWN, ShownField, with_changes
from adminpanel.forms.search import MAX_ID
from adminpanel.models import Operator
from gamecore.models import PLAYING

PASSWORD_LIMIT = 200


class OperatorForm(forms.ModelForm):  # type: ignore[type-arg]
    """An editor can grant only the permissions that they have, so cannot raise their own."""

    new_password = forms.CharField(
        label=gettext_lazy("Password"),
        max_length=PASSWORD_LIMIT,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=gettext_lazy("At least 12 characters."),
    )
    telegram_id = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_ID,
        widget=forms.TextInput({"inputmode": "numeric"}),
        help_text=gettext_lazy(
            "Copy it from their page under Players. The bot tells them of faults, "
            "and they are refused the secrets of a match that they play in."
        ),
    )

    class Meta:
        model = User
        fields = ["username", "is_active", "is_superuser"]
        labels = {"username": gettext_lazy("Operator name")}
        help_texts = {"username": "", "is_active": "", "is_superuser": ""}

    def __init__(self, editor: Admin, user: User, data: Any = None) -> None:
        self.before = account_of(user) if user.pk else {}
        super().__init__(data, instance=user, initial=self.before)
        self.order_fields(["username", "new_password", "telegram_id"])
        for power in Power:
            self.fields[power] = forms.BooleanField(
                required=False, disabled=power not in editor.powers
            )
        for name in ("telegram_id", "is_active", "is_superuser", *Power):
            self.fields[name].label = words.setting(name)
        self.fields["is_superuser"].disabled = not (editor.user and editor.user.is_superuser)
        self.fields[SHOWN] = ShownField(self.before)
        if user.pk:
            self.fields["username"].disabled = True
            self.fields["new_password"].required = False
            self.fields["new_password"].help_text = _("Leave it empty to keep the current one.")
        if user == editor.user:
            # So that somebody is always left who can manage operators.
            del self.fields["new_password"]
            for name in ("is_active", "is_superuser", Power.MANAGE_OPERATORS):
                self.fields[name].disabled = True

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        self.cleaned_data |= with_changes(self, self.before)
        old, new = self.before.get("telegram_id"), self.cleaned_data["telegram_id"]
        if old and new != old and seats_of(old).filter(match__status__in=PLAYING).exists():
            self.add_error("telegram_id", _("That account is playing now, so it stays linked."))

    def store(self) -> User:
        chosen = self.cleaned_data
        if chosen.get("new_password"):
            self.instance.set_password(chosen["new_password"])
        user: User = self.save()
        Operator.objects.update_or_create(
            user=user, defaults={"telegram_id": chosen["telegram_id"]}
        )
        granted = [power for power in Power if chosen[power]]
        user.user_permissions.set(
            Permission.objects.filter(content_type__app_label="adminpanel", codename__in=granted)
        )
        return user


def account_of(user: User) -> dict[str, Any]:
    granted = {permission.codename for permission in user.user_permissions.all()}
    linked = Operator.objects.filter(user=user).values_list("telegram_id", flat=True).first()
    return {
        "telegram_id": linked,
        "is_active": user.is_active,
        "is_superuser": user.is_superuser,
        **{power.value: power in granted for power in Power},
    }


def may_edit(editor: Admin, user: User) -> bool:
    """Setting somebody's password is as good as having their permissions."""
    if editor.user and editor.user.is_superuser:
        return True
    account = account_of(user)
    return not user.is_superuser and all(
        power in editor.powers for power in Power if account[power]
    )
