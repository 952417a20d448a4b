"""A catalogue's Plural-Forms: which of an entry's forms goes with a number."""

import gettext
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import django.conf
from django.utils.translation import to_locale

_ENGLISH = "nplurals=2; plural=(n != 1);"
_FRENCH = "nplurals=2; plural=(n > 1);"
_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")


@dataclass(frozen=True)
class PluralRule:
    forms: int
    form_for: Callable[[int], int]
    uses: Counter[int]
    """How many of the numbers up to 1,000 take each form."""


@cache
def parse(header: str) -> PluralRule | None:
    if not (found := _HEADER.fullmatch(header)):
        return None
    try:
        form_for = gettext.c2py(found[2].strip())
        uses = Counter(map(form_for, range(1001)))
    except (ValueError, ArithmeticError, SyntaxError):
        return None
    forms = int(found[1])
    return PluralRule(forms, form_for, uses) if uses.keys() <= {*range(forms)} else None


@cache
def usual_header(language: str) -> str:
    """Django's for the language, less the forms that it keeps for fractions and millions."""
    header = _djangos_header(language)
    rule = parse(header)
    if rule is None:
        return _ENGLISH
    if len(rule.uses) == 2 and rule.uses[rule.form_for(1)] <= 2:
        return _FRENCH if rule.form_for(0) == rule.form_for(1) else _ENGLISH
    return re.sub(r"\d", str(max(rule.uses) + 1), header, count=1)


def _djangos_header(language: str) -> str:
    folder = Path(django.conf.__file__).parent / "locale"
    for locale in (to_locale(language), language.partition("-")[0]):
        if (file := folder / locale / "LC_MESSAGES" / "django.mo").is_file():
            with file.open("rb") as compiled:
                return gettext.GNUTranslations(compiled).info().get("plural-forms", "")
    return ""
