"""The file that a translator fills in: each text, with what they need to know about it."""

from collections.abc import Iterable

import polib
from django.utils.translation import to_locale

from gamecore.site import locale_folder
from telegrambot.text import catalogue, plurals, sources

_ADVICE = """\
Sasin's texts. Fill in the msgstr of those that you want to translate or change.
An empty msgstr keeps Sasin's own wording. Never change a msgid.
Keep each {placeholder} and <b>tag</b>. You may move them.
In Korean, {name:이/가} adds the particle that suits the name.
Save as UTF-8, run `sasin check_catalogue`, and restart Sasin."""
_USES_DESCRIBED = 3


def template(language: str, texts: Iterable[sources.Text], *, with_name: bool) -> str:
    header = plurals.usual_header(language)
    rule = plurals.parse(header)
    assert rule
    file = polib.POFile(wrapwidth=0)
    file.header = _ADVICE
    file.metadata = {
        "Project-Id-Version": "Sasin",
        "Language": to_locale(language),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": header,
    }
    if with_name:
        comment = f"On the language's button. Now: {locale_folder.usual_name(language)}"
        file.append(polib.POEntry(msgid=locale_folder.OWN_NAME, comment=comment))
    file.extend(_entry(text, language, rule.forms) for text in texts)
    return str(file)


def _entry(text: sources.Text, language: str, forms: int) -> polib.POEntry:
    notes = list(dict.fromkeys(note for use in text.uses[:_USES_DESCRIBED] for note in use.about))
    if text.place != sources.MESSAGE:
        notes.append(f"Shown in {text.place.name}: at most {text.place.limit:,} characters.")
    if text.is_on_a_card:
        notes.append("Keep the number of lines. The card's picture does not change.")
    if (ours := catalogue.shipped(language).gettext(text.english)) != text.english:
        notes.append(f"Now: {ours}")
    # Poedit checks the placeholders of an entry with this flag, but would refuse a particle.
    checked = "{" in text.english and language != "ko"
    return polib.POEntry(
        msgid=text.english,
        msgid_plural=text.plural or "",
        msgstr_plural=dict.fromkeys(range(forms), "") if text.plural else {},
        comment="\n".join(notes),
        occurrences=[(f"telegrambot/{use.file}", str(use.line)) for use in text.uses],
        flags=["python-brace-format"] if checked else [],
    )
