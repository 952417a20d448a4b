"""Death Note's manual and room settings."""

from collections.abc import Sequence

from gamecore.rules.deathnote import Character, cast_for
from gamecore.rules.deathnote.cast import REQUIRED, STANDARD_CAST, WALKTHROUGH_CAST
from gamecore.rules.deathnote.options import PRESETS, read_options
from telegrambot.games.deathnote.card import description
from telegrambot.games.deathnote.words import (
    HOUSE_RULE_NAMES,
    HOUSE_RULES,
    character_name,
    house_rule_line,
)
from telegrambot.games.guide import Choice, Guide, Options, Page
from telegrambot.text import Markup, _, blocks, bold, italic, lines, listed
from telegrambot.ui import in_rows

TURN_LIMITS = (5, 10, 20, 30)
EXTRAS = STANDARD_CAST[len(REQUIRED) :]


def _pages() -> dict[str, Page]:
    return {
        "overview": Page(_("How to play"), _overview()),
        "turn": Page(_("A collection"), _collection()),
        "end": Page(_("Endings"), _endings()),
        "house": Page(_("House rules"), _house_rules()),
        "confinement": Page(_("Confinement"), _confinement()),
        "rulings": Page(_("Rulings"), _rulings()),
        **{
            character.value: Page(
                character_name(character), description(character), f"deathnote-{character}"
            )
            for character in Character
        },
        "blood": Page(
            _("🩸 Blood card"),
            _(
                "You were killed. The group learns that, but not who you were or who did it. "
                "Keep your character secret: unless you are X, you can still win."
            ),
            "deathnote-blood",
        ),
        "yellow": Page(
            _("🟨 Yellow card"),
            _(
                "Somebody wrote your name, and Near blocked it. Only you are told, "
                "on your next note, and it names nobody."
            ),
            "deathnote-yellow",
        ),
    }


def _overview() -> Markup:
    return blocks(
        _("Everyone has a secret character with a goal of its own, and one of you is Kira."),
        lines(
            _("1. Each turn you get a note in private. Exactly two of them are Death Notes."),
            _("2. Question each other openly. Anyone may lie."),
            _("3. Write one action on your note, or pass."),
            _("4. I collect the notes and say who is out, but never who did it."),
        ),
        _("Kira hunts L, Near and Mello. L and Near need evidence before they can arrest."),
        _(
            "Never show your card. It would prove nothing anyway: with /forge, "
            "anyone can have me forge any character's card and note."
        ),
        italic(_("A fan-made board game by isharong.")),
    )


def _collection() -> Markup:
    return blocks(
        _("The notes take effect in this order, whoever wrote first:"),
        lines(
            _("1. <b>Arrests.</b> Their notes are void. A wrong arrest exposes the investigator."),
            _("2. <b>Block.</b> If Near named a writer, that kill fails and Near gets evidence."),
            _("3. <b>Kills</b>, all at once. A writer who dies still kills."),
            _("4. <b>Trace.</b> If L named a victim, L gets evidence against the writer."),
            _("5. <b>Legacy.</b> If Kira killed Mello, Near learns who Kira is."),
            _("6. <b>Borrow.</b> If Mikami named Kira, he has Kira's Death Note next turn."),
        ),
        _(
            "Evidence is personal and never expires. It shows that somebody used a Death Note, "
            "not that they are Kira: the second one goes to anyone else, at random."
        ),
    )


def _endings() -> Markup:
    return blocks(
        lines(
            _("🚔 <b>Kira is arrested:</b> L and Near win."),
            _("💀 <b>Kira is killed:</b> both Mellos win, if one of them wrote the name."),
            _("🍎 <b>L, Near and Mello are out:</b> Kira and Misa win."),
            _("⌛ <b>The last turn passes:</b> none of them wins."),
        ),
        _(
            "In every case, each X still in play wins, and Mikami wins if L and Near were both "
            "killed. Anyone but X can win while out. Then I reveal every character and note."
        ),
    )


def _house_rules() -> Markup:
    return blocks(
        _(
            "Classic is the game as it was published: short, and hard on Kira. Balanced lasts "
            "longer and gives Kira a fair chance. Task Force adds Confinement, so that everybody's "
            "suspicions count: it suits big tables and slow matches. "
            "Admins can switch on single rules in /settings."
        ),
        lines(*map(house_rule_line, HOUSE_RULES)),
    )


def _confinement() -> Markup:
    rules = read_options(PRESETS["taskforce"])
    examples = (
        _("{needed} of {players}", needed=rules.accusers_needed(players), players=players)
        for players in (7, 12, 18)
    )
    return blocks(
        _("A house rule, and part of the Task Force rules."),
        lines(
            _(
                "1. Besides writing your note, you may openly accuse one player each turn. "
                "Tap 👉 on the board or on your note, or send /accuse and a name."
            ),
            _("2. You can change or withdraw it until the notes are collected."),
            _(
                "3. The most accused is then confined for one turn, if there is no tie and "
                "enough of those in play accuse them: {examples}.",
                examples=listed(examples),
            ),
            _(
                "4. Whoever is confined cannot kill, but can do anything else. "
                "Nobody is confined two turns running."
            ),
        ),
        _(
            "If the killing stops, you may have locked up Kira. Or Kira is lying low to frame "
            "them. If it goes on, remember that there are two Death Notes."
        ),
    )


def _rulings() -> Markup:
    return blocks(
        _("The original leaves these points open, so this is how I settle them:"),
        lines(
            _("• Tables of 4 to 20, a cast of the room's choice, and a turn limit."),
            _("• An arrest waits for the collection, and I set the order of the steps."),
            _("• Only Kira may kill himself. Mikami cannot borrow on the borrowed note."),
            _("• A suspicion has no effect, and a yellow card comes in private."),
            _("• Evidence lasts all match, but its finder must survive that turn to get it."),
            _("• The legacy is evidence, and only a kill by Kira himself sets it off."),
            _("• Burned Mello inherits it from the turn after Mello is out."),
            _("• Kira's death ends the match. For his win, an arrested rival counts as out."),
            _("• Every character and note is revealed at the end."),
        ),
    )


def _settings_text(options: Options) -> Markup:
    chosen = read_options(options)
    cast = [name for name in cast_for(len(STANDARD_CAST), chosen.cast) if name is not Character.X]
    return blocks(
        lines(
            bold(_("Cast")),
            listed(map(character_name, cast)),
            _("Seats are filled in that order, and every further player is an X."),
        ),
        _("<b>Turn limit</b> {limit}", limit=chosen.max_turns),
        lines(bold(_("House rules")), *map(house_rule_line, HOUSE_RULES)),
    )


def _choices(options: Options) -> list[Sequence[Choice]]:
    chosen = read_options(options)
    extras = [name for name in EXTRAS if name in (chosen.cast or STANDARD_CAST)]

    def cast(label: str, marked: bool, wanted: set[Character]) -> Choice:
        value = [name.value for name in STANDARD_CAST if name in REQUIRED or name in wanted]
        return Choice(label, marked, "cast", value)

    presets = ((_("Standard cast"), STANDARD_CAST), (_("Walk-through cast"), WALKTHROUGH_CAST))
    rules = [
        Choice(_(name), on := rule in chosen.house_rules, rule, not on)
        for rule, name in HOUSE_RULE_NAMES.items()
    ]
    return [
        [
            cast(label, set(extras) == set(EXTRAS) & set(names), set(names))
            for label, names in presets
        ],
        [cast(character_name(name), name in extras, set(extras) ^ {name}) for name in EXTRAS],
        [
            Choice(_("{count} turns", count=limit), limit == chosen.max_turns, "max_turns", limit)
            for limit in TURN_LIMITS
        ],
        *in_rows(rules, 2),
    ]


# A newcomer should not be out before they have tried anything.
GUIDE = Guide(_pages, {"quiet_first_turn": True}, _settings_text, _choices)
