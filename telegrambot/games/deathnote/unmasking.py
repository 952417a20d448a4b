"""The steps that lead up to the result: the masks come off, Kira's last, and then the honours."""

from collections import Counter
from collections.abc import Sequence

from gamecore.achievements.deathnote import kira_of
from gamecore.ai.base import Claim
from gamecore.ai.deathnote.pointing import fingers
from gamecore.queries.claims import claims_of
from gamecore.rules.deathnote import Action, Ending, Fate, View
from telegrambot.games.deathnote import highlights, ryuk
from telegrambot.games.deathnote.ryuk import opening_and_ending_lines as ryuk_lines
from telegrambot.games.deathnote.words import HEADLINES, character_name
from telegrambot.text import Markup, _, blocks, bold, dotted, lines, listed
from telegrambot.text.markup import fits_a_caption
from telegrambot.ui import Scene, Screen, Screens
from telegrambot.ui.honours import honours
from telegrambot.ui.notices import notice

screens = Screens()

LINE_UP = 3

ON_KIRA = {
    Ending.KIRA_ARRESTED: ryuk_lines.KIRA_ARRESTED,
    Ending.KIRA_KILLED: ryuk_lines.KIRA_KILLED,
    Ending.KIRA_WINS: ryuk_lines.KIRA_WINS,
    Ending.TURN_LIMIT: ryuk_lines.TURN_LIMIT,
}


@screens.add("deathnote.masks")
def masks(scene: Scene) -> Screen:
    view: View = scene.revealed
    masked = line_up(view, claims_of(scene.match))
    names = listed(map(scene.name, masked))
    text = blocks(
        lines(bold(_("🎭 The masks come off")), ryuk.says_one_of(scene, ryuk_lines.UNMASKING)),
        _unmasked(scene, [seat for seat in range(view.seats) if seat not in masked]),
        _("That leaves {names}. One of them is Kira…", names=names)
        if len(masked) > 1
        else _("That leaves just one…"),
    )
    return notice(scene, text)


@screens.add("deathnote.kira")
def kira_card(scene: Scene) -> Screen:
    view: View = scene.revealed
    assert view.ending is not None
    kira = kira_of(view)
    others = [seat for seat in line_up(view, claims_of(scene.match)) if seat != kira]
    text = blocks(
        lines(
            bold(_("📓 Kira was {name}.", name=scene.seats[kira].marked_label)),
            victims(scene, view, kira),
        ),
        _unmasked(scene, others),
        lines(bold(_(HEADLINES[view.ending])), ryuk.says_one_of(scene, ON_KIRA[view.ending], kira)),
    )
    text = notice(scene, text).text
    return Screen(text, picture="deathnote-kira" if fits_a_caption(text) else None)


@screens.add("deathnote.honours")
def honours_screen(scene: Scene) -> Screen:
    view: View = scene.revealed
    labels = [seat.marked_label for seat in scene.seats]
    earned = highlights.awards(view, claims_of(scene.match))
    return notice(scene, honours(highlights.turning_point(view, labels), earned, labels))


def line_up(view: View, claims: Sequence[Claim]) -> list[int]:
    """Kira, among the most accused of those who could still be Kira for all the group knows."""
    kira, last = kira_of(view), view.news[-1]
    if view.ending is Ending.KIRA_ARRESTED:
        possible: Sequence[int] = last.arrested
    else:
        possible = (*view.in_play, *last.killed)
    accused = Counter(finger.accused for finger in fingers(view, claims))
    decoys = [seat for seat in possible if seat != kira and seat not in view.exposed]
    decoys.sort(key=lambda seat: -accused[seat])
    return sorted([kira, *decoys[: LINE_UP - 1]])


def _unmasked(scene: Scene, seats: Sequence[int]) -> Markup:
    """A line for each character, so that a dozen X take only one."""
    view: View = scene.revealed
    by_character = {
        character: [scene.labels[s] for s in seats if view.dossiers[s].character is character]
        for character in view.cast
    }
    return lines(
        *(
            dotted(bold(character_name(character)), listed(names))
            for character, names in by_character.items()
            if names
        )
    )


def victims(scene: Scene, view: View, kira: int) -> Markup:
    names = [
        scene.labels[page.note.target]
        for page in view.dossiers[kira].pages
        if page.note and page.note.action is Action.KILL and page.note.target is not None
        if page.fate is Fate.WORKED
    ]
    if not names:
        return _("Victims: none at all")
    return _("Victims: {names}", names=listed(names))
