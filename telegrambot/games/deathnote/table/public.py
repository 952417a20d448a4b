"""What everybody sees. Each part is made from the group's scene, through `scene.for_all`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from django.utils.safestring import SafeString

from gamecore.ai.base import Claim, Topic
from gamecore.ai.deathnote.pointing import claimed_characters
from gamecore.db.prepared import Prepared
from gamecore.models import Speech, TimelineEntry
from gamecore.queries.claims import CLAIM, QUESTION, as_claim, talk_of
from gamecore.rules.deathnote import News, Stage, View
from telegrambot.games.deathnote import board, news, ryuk, tally
from telegrambot.games.deathnote.ryuk.opening_and_ending_lines import GREETINGS
from telegrambot.games.deathnote.seating import Person, accusation_arrows, people_in, tally_of
from telegrambot.games.deathnote.talk import question_line, said_line
from telegrambot.games.deathnote.words import PORTRAITS, character_name, house_rule_line
from telegrambot.games.live_table import TableScene, picture_url
from telegrambot.text import N_, Markup, _, dotted, listed, plain, plain_text, without_emoji
from telegrambot.ui.html import render_or_reuse
from telegrambot.ui.ring import Ring

SAYINGS_SHOWN = 10

_STANCES = {
    Topic.SUSPECT: N_("Suspects {name}"),
    Topic.ACCUSE: N_("Calls {name} Kira"),
    Topic.VOUCH: N_("Trusts {name}"),
}
_speeches_since = Prepared(
    lambda match_id, phase: (
        Speech.objects.filter(match_id=match_id, phase__gte=phase)
        .order_by("pk")
        .values_list("text")
    )
)


def all_talk(scene: TableScene) -> list[TimelineEntry]:
    return talk_of(scene.match)


def recent_talk(scene: TableScene) -> list[TimelineEntry]:
    """Of this turn and the last."""
    return [entry for entry in scene.for_all(all_talk) if entry.phase >= scene.match.phase - 1]


def claims(scene: TableScene) -> list[Claim]:
    return [as_claim(entry) for entry in scene.for_all(all_talk) if entry.kind == CLAIM]


def people(scene: TableScene) -> list[Person]:
    labels = [seat.marked_label for seat in scene.seats]
    claimed = claimed_characters(scene.for_all(claims), scene.match.phase)
    return people_in(scene.view, labels, picture_url, claimed=claimed)


def draw_ring(view: View, seated: Sequence[Person], *, tappable: bool = False) -> SafeString:
    drawing = {
        "ring": Ring(view.seats),
        "people": seated,
        "turn": turn_of(view),
        "pointing": accusation_arrows(view),
        "live": True,
        "tappable": tappable,
    }
    return render_or_reuse("deathnote/ring.html", scene=drawing)


def ring_to_watch(scene: TableScene) -> SafeString:
    return draw_ring(scene.view, scene.for_all(people))


def ring_to_tap(scene: TableScene) -> SafeString:
    return draw_ring(scene.view, scene.for_all(people), tappable=True)


def turn_of(view: View) -> int:
    """A turn begins with its deal."""
    return view.turn + (view.stage is Stage.DEAL)


def latest_news(scene: TableScene) -> SafeString:
    view: View = scene.view
    if not view.news:
        told = [_("🎭 At this table: {cast}", cast=board.cast_line(view))]
        greeting = ryuk.says_one_of(scene, GREETINGS)
        return render_or_reuse("deathnote/table/news.html", facts=told, remark=greeting)
    last = view.news[-1]
    said = ryuk.commentary_on(scene.match, view, last.turn)
    return render_or_reuse(
        "deathnote/table/news.html",
        turn=last.turn,
        kind="death" if last.killed else "arrest" if last.arrested else "quiet",
        haptic=bool(last.killed or last.arrested) or last.confined is not None,
        facts=list(news.facts(scene, last, said)),
        remark=ryuk.says(said.remark, scene.labels),
        blood=picture_url("deathnote-blood"),
        killed=[scene.labels[seat] for seat in last.killed],
    )


def progress(scene: TableScene) -> SafeString:
    """The notes that are in, in the board's three levels and no more exactly."""
    view: View = scene.view
    writing = view.stage is Stage.WRITE
    return render_or_reuse(
        "deathnote/table/progress.html",
        level=board.notes_level(view.notes_in, len(view.in_play)) if writing else 0,
        line=without_emoji(plain(board.notes_line(view))) if writing else "",
        turn=turn_of(view),
        limit=view.options.max_turns,
    )


def accusations(scene: TableScene) -> SafeString:
    view: View = scene.view
    if not tally.is_open(view):
        return SafeString()
    seated = scene.for_all(people)
    drawing = {
        "confined": next((person for person in seated if person.confined), None),
        "tally": tally_of(view, seated),
        "needed": view.accusers_needed,
        "verdict": without_emoji(plain(tally.verdict(view, scene.labels) or "")),
    }
    return render_or_reuse("deathnote/tally.html", scene=drawing)


def talk(scene: TableScene) -> SafeString:
    match = scene.match
    speeches = _speeches_since.rows(match.pk, match.phase - 1) if match.moderator_id else []
    return render_or_reuse(
        "deathnote/table/talk.html",
        speeches=[text for (text,) in speeches][::-1],
        sayings=list(islice(_sayings(scene), SAYINGS_SHOWN)),
        said=len(scene.for_all(all_talk)),
        stances=_stances(scene),
    )


def reference(scene: TableScene) -> SafeString:
    """The earlier turns, the characters and the house rules."""
    view: View = scene.view
    portraits = [(PORTRAITS[character], character) for character in dict.fromkeys(view.cast)]
    return render_or_reuse(
        "deathnote/table/reference.html",
        turns=[(told.turn, _in_short(told, scene.labels)) for told in reversed(view.news[:-1])],
        cast=[
            (each.name, each.goal, each.power, picture_url(f"deathnote-{character}"))
            for each, character in portraits
        ],
        house_rules=[house_rule_line(rule) for rule in view.options.house_rules],
    )


def _sayings(scene: TableScene) -> Iterator[tuple[Markup | None, Markup | None]]:
    """Questions with their answers, and remarks, the newest first."""
    labels, said = scene.labels, scene.for_all(recent_talk)
    questions = {entry.pk: entry for entry in scene.for_all(all_talk) if entry.kind == QUESTION}
    answered = {entry.data.get("question") for entry in said}
    for entry in reversed(said):
        if entry.pk in answered:
            continue
        asked = questions.get(entry.data.get("question", entry.pk))
        yield (
            question_line(asked, labels, scene.name(asked.data["target"])) if asked else None,
            None if entry is asked else said_line(entry, labels),
        )


def _stances(scene: TableScene) -> list[tuple[int, str, bool, list[str]]]:
    """Each speaker's last word on each topic, and every character that they have claimed."""
    labels, out = scene.labels, scene.view.out
    latest: dict[int, dict[Topic, Claim]] = defaultdict(dict)
    characters: dict[int, list[str]] = defaultdict(list)
    for claim in scene.for_all(claims):
        if claim.value is None:
            continue
        latest[claim.speaker][claim.topic] = claim
        if isinstance(claim.value, str) and claim.value not in characters[claim.speaker][-1:]:
            characters[claim.speaker].append(claim.value)

    def worded(claim: Claim) -> str:
        if claim.topic is Topic.CHARACTER:
            names = " → ".join(plain(character_name(one)) for one in characters[claim.speaker])
            return plain_text("Claims to be {name}", name=names)
        if claim.topic is Topic.HELD:
            if claim.value:
                return plain_text("Admits to holding a Death Note")
            return plain_text("Denies holding a Death Note")
        return plain_text(_STANCES[claim.topic], name=labels[int(claim.value or 0)])

    return [
        (seat, labels[seat], seat in out, [worded(said[topic]) for topic in Topic if topic in said])
        for seat, said in sorted(latest.items())
    ]


def _in_short(told: News, labels: Sequence[str]) -> Markup:
    confined = () if told.confined is None else (told.confined,)
    parts = ((_("Arrested"), told.arrested), (_("Killed"), told.killed), (_("Confined"), confined))
    return dotted(
        None if told.killed or told.arrested else _("Nobody died."),
        *(what + ": " + listed(labels[seat] for seat in seats) for what, seats in parts if seats),
    )
