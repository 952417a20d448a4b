"""Operators' accounts."""

from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from adminpanel import audit
from adminpanel.access import Power
from adminpanel.audit import Action
from adminpanel.forms.operators import OperatorForm, account_of, may_edit
from adminpanel.guard import PanelRequest, page, saving
from adminpanel.paging import page_of


@page(Power.MANAGE_OPERATORS)
def operators(request: PanelRequest) -> HttpResponse:
    users = User.objects.select_related("operator").prefetch_related("user_permissions")
    listed = page_of(request, users.order_by("-is_active", "username"))
    return render(request, "panel/operators.html", {"page": listed})


@page(Power.MANAGE_OPERATORS)
def operator_page(request: PanelRequest, pk: int | None = None) -> HttpResponse:
    admin = request.admin
    user = User() if pk is None else get_object_or_404(User, pk=pk)
    if pk is not None and not may_edit(admin, user):
        raise PermissionDenied
    title = user.username or _("New operator")
    form = OperatorForm(admin, user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return _form_page(request, title, form)
    with saving(request, _("The operator is saved.")):
        user = form.store()
        changes = audit.differences(form.before, account_of(user))
        if pk is None:
            granted = {name: values for name, values in changes.items() if values[1]}
            audit.record(admin, Action.ADD_OPERATOR, operator=user, changes=granted)
        elif changes:
            audit.record(admin, Action.CHANGE_OPERATOR, operator=user, changes=changes)
        if pk is not None and form.cleaned_data.get("new_password"):
            audit.record(admin, Action.CHANGE_PASSWORD, operator=user)
    return redirect("panel:operators")


@page(operators_only=True)
def password(request: PanelRequest) -> HttpResponse:
    user = request.admin.user
    assert user is not None
    form = PasswordChangeForm(user, request.POST if request.method == "POST" else None)
    form.fields["new_password1"].help_text = _("At least 12 characters.")
    form.fields["new_password2"].help_text = ""
    if not form.is_valid():
        return _form_page(request, _("Change password"), form)
    form.save(commit=False)
    with saving(request, _("Your password is changed.")):
        user.save(update_fields=["password"])
        audit.record(request.admin, Action.CHANGE_PASSWORD, operator=user)
    update_session_auth_hash(request, user)
    return redirect("panel:dashboard")


def _form_page(request: PanelRequest, title: str, form: BaseForm) -> HttpResponse:
    status = 400 if form.is_bound else 200
    return render(request, "panel/form_page.html", {"title": title, "form": form}, status=status)
