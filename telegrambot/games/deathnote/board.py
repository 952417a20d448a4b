"""What the group sees during a turn."""

from gamecore.models import Match
from gamecore.rules.deathnote import Character, How, Stage, View
from telegrambot.games.deathnote import accusing, tally
from telegrambot.games.deathnote.note_buttons import offers_ready
from telegrambot.games.deathnote.words import WORDS, character_name
from telegrambot.text import N_, Markup, _, blocks, bold, lines, listed
from telegrambot.ui import Scene, Screen, Screens, tap
from telegrambot.ui.board import clock_line, is_for_a_watcher, menu_button, onlooker_buttons
from telegrambot.ui.live_table import open_table_button
from telegrambot.ui.notices import notice

screens = Screens()

_NOTES_IN = (
    N_("📥 Notes in: fewer than half"),
    N_("📥 Notes in: half or more"),
    N_("📥 Notes in: all"),
)


def notes_level(notes_in: int, players: int) -> int:
    """Only three levels: that costs two edits a turn, and does not show who has just written."""
    return 2 if notes_in >= players else int(notes_in * 2 >= players)


def notes_line(view: View) -> Markup:
    return _(_NOTES_IN[notes_level(view.notes_in, len(view.in_play))])


@screens.add("deathnote.board")
def board_screen(scene: Scene) -> Screen | None:
    match, view = scene.match, scene.view
    if not match.live:
        return None
    writing = view.stage is Stage.WRITE
    turn = _("Turn {turn} of {limit}", turn=view.turn + (not writing), limit=view.options.max_turns)
    notes = notes_line(view) if writing else None
    can_hurry = writing and offers_ready(scene) and match.status == Match.Status.RUNNING
    can_hurry = can_hurry and not scene.only_computers_write
    can_accuse = tally.is_open(view) and not (scene.room.private or scene.only_computers_write)
    plays = not is_for_a_watcher(scene)
    if scene.room.private or scene.reader:
        buttons = []
    else:
        ready = tap(_("✅ Ready"), "ready", match.code, match.phase, 1, style="success")
        buttons = [scene.link(_("📓 My note")), ready if can_hurry else None]
    return Screen(
        blocks(
            lines(WORDS.match_title(match), bold(turn)),
            _players(scene, view),
            lines(tally.verdict(view, scene.labels), notes, clock_line(scene)),
            _advice(scene, view) if writing and plays else None,
            None if writing else _("The Shinigami is dealing the notes."),
        ),
        [
            *(accusing.keypad(scene) if can_accuse and plays else ()),
            buttons,
            [tap(_("🗣 Question"), "ask", match.code), menu_button(match)] if plays else [],
            onlooker_buttons(scene),
            [open_table_button(scene)],
        ],
        silent=True,
        pin=match.slow,
    )


@screens.add("deathnote.warning", perishable=True)
def warning(scene: Scene) -> Screen | None:
    if scene.match.deadline is None or scene.match.phase != scene.params["turn"]:
        return None
    if scene.match.moderated:
        call = _("⏰ Last words, everyone. Time is nearly up.")
    else:
        call = _("⏰ Last words, humans. I am coming for the notes.")
    return notice(scene, lines(call, clock_line(scene)), silent=False)


def cast_line(view: View) -> Markup:
    extras = view.cast.count(Character.X)
    named = [character_name(character) for character in view.cast if character is not Character.X]
    if extras:
        named.append(character_name(Character.X) + (f" ×{extras}" if extras > 1 else ""))
    return listed(named)


def _players(scene: Scene, view: View) -> Markup:
    def entry(number: int, label: str) -> Markup:
        exposed = view.exposed.get(number)
        return Markup("{}{}").format(label, f" 🔦 {character_name(exposed)}" if exposed else "")

    marks = {How.KILLED: "💀", How.ARRESTED: "🔒"}
    return lines(
        *(
            entry(number, f"{tally.mark(view, number)} {scene.seats[number].marked_label}")
            + tally.against(view, number, scene.labels)
            for number in view.in_play
        ),
        *(
            entry(number, Markup("{} <s>{}</s>").format(marks[gone.how], scene.labels[number]))
            for number, gone in sorted(view.out.items())
        ),
    )


def _advice(scene: Scene, view: View) -> Markup | None:
    if scene.only_computers_write:
        return _("🤖 Only computer players are left, so the turns are short.")
    if scene.room.private or view.turn > 1:
        return None
    talk = _("Question each other here, and write your note in our private chat.")
    early = _("I collect early once everyone has tapped Ready.")
    if scene.match.untimed:
        early = _("I collect the notes once everyone has tapped Ready.")
    accuse = _("Tap 👉 to accuse somebody openly. Whoever is confined cannot kill for a turn.")
    return lines(
        talk, accuse if tally.is_open(view) else None, early if offers_ready(scene) else None
    )
