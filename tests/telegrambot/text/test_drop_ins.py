"""Reading and checking an operator's catalogues, and the two commands for them."""

import unicodedata
from io import StringIO

import polib
import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from gamecore.site import locale_folder, po_files
from gamecore.site.languages import language_names, parse_language
from telegrambot.text import _, drop_ins, ngettext, plain, sources
from tests.support.catalogues import entries

ARRESTED, DAYS = "🚔 {name} was arrested.", ("{count} day", "{count} days")
GOAL = "🎯 <b>Goal</b> {text}"
GOOD = entries({"Yellow": "Gelb"})
SAVED = """\
# A comment
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=1; plural=0;\\n"

#, fuzzy
#~| msgid "Older"
#~ msgid "Red"
#~ msgstr "낡은 것"

#. Poedit wraps long lines.
#: somewhere.py:1
msgid ""
"🚔 {name} was "
"arrested."
msgstr ""
"{name:이/가} "
"\\"잡혔다\\"."

#, fuzzy, python-brace-format
#| msgid "Blew"
msgid "Blue"
msgstr "아마도"

#typed in a hurry
msgid "{count} day"
msgid_plural "{count} days"
msgstr[0] "{count}날"
msgid "Yellow"
msgstr ""
#,
"""


def command(*arguments):
    call_command(*arguments, stdout=(out := StringIO()))
    return out.getvalue()


def errors(*arguments):
    with pytest.raises(CommandError, match="Errors: "):
        call_command("check_catalogue", *arguments, stdout=(out := StringIO()))
    return [line for line in out.getvalue().splitlines() if ": error: " in line or "near" in line]


@pytest.mark.parametrize(
    "saved",
    [
        SAVED,
        "\ufeff" + SAVED.replace("\n", "\r\n"),
        SAVED.replace("\n", "\r"),
        SAVED.replace("\n", " \t\n  "),
        unicodedata.normalize("NFD", SAVED),
        SAVED[SAVED.index("#, fuzzy") :].removesuffix("\n#,\n"),
        SAVED.replace("UTF-8", "CHARSET"),
    ],
    ids=["clean", "notepad", "cr", "padded", "nfd", "no header", "no charset"],
)
def test_a_file_reads_the_same_however_it_was_saved(drop_in, saved):
    with translation.override("ko"):
        ours = [_(colour) for colour in ("Red", "Blue", "Yellow")]
    drop_in("ko/mine.mo", b"\xde\x12\x04\x95")
    drop_in("ko/._mine.po", b"\x00\x05\x16\x07")
    drop_in("ko/mine.po", saved)
    with translation.override("ko"):
        assert plain(_(ARRESTED, name="민준")) == '민준이 "잡혔다".'
        assert plain(_(ARRESTED, name="지호")) == '지호가 "잡혔다".'
        assert ngettext(*DAYS, 3) == "3날"
        assert [_(colour) for colour in ("Red", "Blue", "Yellow")] == ours
    note, total = command("check_catalogue").splitlines()
    assert "note: It is not used while marked fuzzy" in note and total.startswith("ko: 2 of")


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause_and_costs_only_its_file(drop_in, encoding):
    bad = drop_in("ko/a.po", entries({"Red": "빨간색"}).encode(encoding))
    drop_in("ko/b.po", GOOD)
    [error] = errors()
    assert error.startswith(str(bad)) and "not in UTF-8" in error
    assert list(drop_ins.loaded()["ko"]) == ["Yellow"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({ARRESTED: "{nome} foi preso."}, "{nome} is no placeholder of this text"),
        ({ARRESTED: "Preso."}, "leaves out {name}"),
        ({ARRESTED: "{name} {name.__class__}"}, "no placeholder"),
        ({ARRESTED: "{name} {name[0]}"}, "no placeholder"),
        ({ARRESTED: "{name} {}"}, "no placeholder"),
        ({ARRESTED: "{name!r}"}, "no placeholder"),
        ({ARRESTED: "{name:>999999999}"}, "as {name}"),
        ({ARRESTED: "{name:{name}}"}, "as {name}"),
        ({ARRESTED: "{name:이/가/는}"}, "as {name}"),
        ({ARRESTED: "{name:<b>/}"}, "as {name}"),
        ({ARRESTED: "{name"}, "no partner"),
        ({ARRESTED: '<a href="https://example.com">{name}</a>'}, "which has none"),
        ({GOAL: "<b>Ziel {text}"}, "which has <b> </b>"),
        ({GOAL: "</b>Ziel<b> {text}"}, "not open"),
        ({"Red": " "}, "blank"),
        ({"Red": "R\ufffdt"}, "U+FFFD"),
        ({"Red": "x" * 4001}, "4,001 characters"),
        ({"📖 Rules": "x" * 65}, "a button holds 64"),
        ({"Taken back.": "x" * 201}, "pop-up after a tap holds 200"),
        ({"Only the group's admins can do that.": "x" * 201}, "pop-up"),
        ({"Your card is on the table.": "x" * 201}, "pop-up"),
        ({"What I can do": "x" * 257}, "command's description holds 256"),
        ({"You are {character}.": "{character}" + "x" * 1025}, "caption holds 1,024"),
        ({"I host Death Note and Tricks and the Phantom in group chats.": "x" * 121}, "120"),
        ({"Shop owner\nClears the Gangster (9)": "Krämer"}, "number of lines"),
        ({locale_folder.OWN_NAME: "x" * 33}, "at most 32"),
        ({DAYS: ["ein Tag"]}, "2 needed, 1 given"),
        ({DAYS: ["ein Tag", ""]}, "2 needed, 1 given"),
        ({DAYS: ["ein Tag", "Tage"]}, "leaves out {count}"),
        ({DAYS[0]: "{count} Tage"}, "needs msgid_plural"),
        ({("Red", "Reds"): ["a", "b"]}, "has no plural"),
        ({"노랑": "노란색"}, "must be its English"),
        ('msgctxt "x"\nmsgid "Red"\nmsgstr "Rot"', "no msgctxt"),
        ('msgid "Red" msgstr "Rot"', "straight"),
        ('msgid "Red"', "then its msgstr"),
    ],
)
def test_a_bad_entry_is_named_by_file_and_line_and_skipped(drop_in, entry, cause, caplog):
    entry = entries(entry) if isinstance(entry, dict) else entry
    path = drop_in("de/x.po", f"{GOOD}\n# A comment\n{entry}\n{entries({'Blue': 'Blau'})}")
    [error] = errors()
    assert error.startswith(f"{path}:5: error: ") and cause in error
    assert list(drop_ins.loaded()["de"]) == ["Yellow", "Blue"]
    assert error in caplog.text and language_names()["de"] == "Deutsch"


@pytest.mark.parametrize("typed", ['"Rot', "Rot", "“Rot”", '"R"o"t"', '"R\\ot"'])
def test_a_line_with_a_wrong_quote_is_not_half_read(drop_in, typed):
    path = drop_in("de/x.po", f'msgid "Red"\nmsgstr {typed}\n{GOOD}')
    assert errors()[0].startswith(f"{path}:2: ")
    assert list(drop_ins.loaded()["de"]) == ["Yellow"]


def test_what_is_no_tag_or_placeholder_stays_text(drop_in):
    drop_in("en/x.po", {GOAL: '<B>Q&A</B> <3 &amp; &#123;x&#125; {{"<{text}>"}}&nbsp;&notes'})
    shown = _(GOAL, text="i")
    assert shown.count("<") == 2 and '"' not in shown
    assert plain(shown) == 'Q&A <3 & {x} {"<i>"}\xa0&notes'


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        ("ru", ["{count} день", "{count} дня", "{count} дней"], ["21 день", "2 дня", "0 дней"]),
        ("pt-br", ["{count} dia", "{count} dias"], ["21 dias", "2 dias", "0 dia"]),
        ("tlh", ["wa' jaj", "{count} jaj"], ["21 jaj", "2 jaj", "0 jaj"]),
    ],
)
def test_without_a_header_plurals_follow_the_language(drop_in, code, forms, expected):
    drop_in(f"{code}/x.po", {DAYS: forms})
    with translation.override(code):
        assert [plain(ngettext(*DAYS, count)) for count in (21, 2, 0)] == expected


@pytest.mark.parametrize("rule", ["EXPRESSION", "n", "1/n", "__import__('os')"])
def test_a_bad_plural_rule_costs_only_the_plurals(drop_in, rule):
    header = f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={rule};\\n"\n'
    drop_in("de/x.po", header + GOOD + entries({DAYS: ["{count} Tag", "{count} Tage"]}))
    assert ":1: error: Plural-Forms is not valid" in errors()[0]
    with translation.override("de"):
        assert (_("Yellow"), ngettext(*DAYS, 2)) == ("Gelb", "2 days")


def test_the_later_file_wins_and_a_fixed_particle_gets_a_note(drop_in):
    drop_in("ko/a.po", GOOD)
    drop_in("ko_KR/LC_MESSAGES/b.PO", {"Yellow": "누렁", ARRESTED: "{name}가 잡혔다."})
    said = command("check_catalogue", "ko")
    assert "replaces another wording" in said and "Give both forms" in said
    with translation.override("ko"):
        assert _("Yellow") == "누렁"


@pytest.mark.parametrize(
    ("folder", "code", "name"),
    [
        ("pt_BR", "pt-br", "Português Brasileiro"),
        ("pt-br", "pt-br", "Português Brasileiro"),
        ("zh_Hant", "zh-hant", "繁體中文"),
        ("zh_TW", "zh-hant", "繁體中文"),
        ("de_AT", "de-at", "Deutsch (AT)"),
        ("TLH", "tlh", "tlh"),
    ],
)
def test_a_folder_adds_a_language_under_its_own_name(drop_in, settings, folder, code, name):
    drop_in(f"{folder}/x.po", GOOD)
    assert [*settings.SHIPPED_LANGUAGES, (code, name)] == settings.LANGUAGES
    assert parse_language(folder) == parse_language(name) == code


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("German/x.po", "not a language code"),
        ("zh_Hant_TW/x.po", "at most 8"),
        ("de.po", "Move it"),
        ("de/x.po.txt", "ends in .po"),
        ("de/x.mo", "no .mo file"),
        ("de/x.po/y", "not a file"),
    ],
)
def test_a_file_in_the_wrong_place_is_reported(drop_in, settings, name, cause):
    drop_in(name, GOOD)
    assert cause in errors()[0] and settings.LANGUAGES == settings.SHIPPED_LANGUAGES


def test_the_limits_are_stated_when_they_are_passed(drop_in, monkeypatch):
    monkeypatch.setattr(locale_folder, "MAX_ADDED_LANGUAGES", 1)
    monkeypatch.setattr(locale_folder, "MAX_FILES", 2)
    for name in ("de/a.po", "de/c.po", "fr/a.po", "ko/a.po"):
        drop_in(name, GOOD)
    drop_in("de/b.po", GOOD + "#" * po_files.MAX_FILE_BYTES)
    files, languages, size = errors()
    assert "at most 2 files" in files and "At most 1 lang" in languages and "over 4 MB" in size
    assert set(drop_ins.loaded()) == {"de", "ko"}


def test_a_file_is_checked_anywhere_and_a_changed_text_is_suggested(tmp_path):
    file = tmp_path / "mine.po"
    header = 'msgid ""\nmsgstr "Language: ko_KR\\n"\n'
    file.write_text(header + entries({DAYS: ["{count}날"], "🚔 {name} is arrested.": "{name}!"}))
    _unknown, nearest = errors(str(file))
    assert ARRESTED in nearest
    for nothing in ([], ["de"], [str(tmp_path / "absent.po")]):
        with pytest.raises(CommandError, match=r"no catalogue|not a file"):
            command("check_catalogue", *nothing)


def test_the_template_explains_each_text_and_changes_nothing_until_filled_in(drop_in, settings):
    command("write_catalogue", "ko", "--output", str(file := drop_in("x", "").with_name("k.pot")))
    by_english = {entry.msgid: entry for entry in polib.pofile(str(file))}
    assert by_english.keys() == sources.texts().keys()
    assert "a button: at most 64" in by_english["📖 Rules"].comment
    assert "Now: 📖 규칙" in by_english["📖 Rules"].comment
    assert "What Ryuk says" in by_english["I'll do this slowly, because I can."].comment
    assert by_english[DAYS[0]].msgstr_plural == {0: ""}

    command("write_catalogue", "pt_BR")
    assert command("check_catalogue").startswith("pt-br: 0 of")
    shipped = settings.SHIPPED_LANGUAGES
    assert locale_folder.with_added(shipped, settings.SASIN_DATA_DIR) == shipped


def test_writing_again_adds_only_what_is_missing_and_overwrites_nothing(drop_in):
    mine = drop_in("pt_BR/sasin.po", GOOD)
    with pytest.raises(CommandError, match="left as it is"):
        command("write_catalogue", "pt-br", "--output", str(mine))
    assert "sasin_2.po" in command("write_catalogue", "pt-br")
    assert "Nothing to write" in command("write_catalogue", "PT_br")
    written = {entry.english for entry in po_files.read(mine.with_name("sasin_2.po")).entries}
    assert written == {*sources.texts(), locale_folder.OWN_NAME} - {"Yellow"}
    assert mine.read_text() == GOOD
    with pytest.raises(CommandError, match="not a language code"):
        command("write_catalogue", "../de")
