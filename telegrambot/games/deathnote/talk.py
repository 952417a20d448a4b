"""Questioning (심문): the menu, and what is asked, answered and claimed."""

from collections.abc import Sequence

from gamecore.ai.base import Claim, Topic
from gamecore.models import TimelineEntry
from gamecore.names import played_by_computer
from gamecore.queries.claims import ASIDE, QUESTION, answer_to, as_claim, voice_of
from gamecore.rules.deathnote import View
from telegrambot.games.deathnote import voices
from telegrambot.games.deathnote.words import character_name
from telegrambot.text import N_, Markup, _, blocks, bold, italic, lines, listed
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import group_button
from telegrambot.ui.narration import says
from telegrambot.ui.notices import notice

screens = Screens()

TOPICS = {
    Topic.CHARACTER: N_("Who are you?"),
    Topic.SUSPECT: N_("Whom do you suspect?"),
    Topic.HELD: N_("Did you hold a Death Note?"),
    Topic.ACCUSE: N_("👉 Accuse"),
    Topic.VOUCH: N_("🤝 Vouch for"),
}
MOST_ACCUSERS_NAMED = 4
# For a claim that has no voice, such as a person's.
_DECLINING = (
    N_("No comment."),
    N_("Why should I tell you?"),
    N_("Ask somebody else."),
    N_("I'll keep that to myself."),
)
_HELD = {
    True: (
        N_("Yes, I have held one."),
        N_("I did. That does not make me Kira."),
        N_("I did, as it happens."),
    ),
    False: (N_("No, only ordinary notes."), N_("Never. I would remember."), N_("No, I haven't.")),
}
_NAMING = {
    Topic.CHARACTER: (
        N_("I am {name}."),
        N_("All right, I'll say it: I'm {name}."),
        N_("Me? I'm {name}."),
        N_("{name}, believe it or not."),
        N_("I'm {name}. There, now you know."),
    ),
    Topic.SUSPECT: (
        N_("I would keep an eye on {name}."),
        N_("Something is off about {name}."),
        N_("My money is on {name}."),
        N_("I keep coming back to {name}."),
    ),
    Topic.ACCUSE: (
        N_("I say {name} is Kira."),
        N_("Drop the act, {name}. You are Kira."),
        N_("It all points to {name}."),
    ),
    Topic.VOUCH: (
        N_("I trust {name}."),
        N_("Whoever Kira is, it is not {name}."),
        N_("{name} is all right by me."),
        N_("I'll vouch for {name}."),
    ),
}


@screens.add("deathnote.ask")
def menu(scene: Scene) -> Screen | None:
    match, view = scene.match, scene.view
    if not match.live:
        return None
    topics = [tap(_(text), "topic", match.code, topic) for topic, text in TOPICS.items()]
    names = [tap(scene.labels[seat], "whom", match.code, seat) for seat in view.in_play]
    text = blocks(
        bold(_("🗣 Questioning")),
        _("Tap what you want to say, then a name. Everyone sees it, and anyone may lie."),
    )
    rows = [topics[:2], topics[2:3], topics[3:], *in_rows(names, 3)]
    return Screen(notice(scene, text).text, rows, silent=True)


@screens.add("deathnote.question", perishable=True)
def open_question(scene: Scene) -> Screen | None:
    """Its answer turns it into `talk_screen`. Unanswered, it is deleted after the next turn."""
    question = scene.match.timeline.get(pk=scene.params["entry"])
    return None if has_lapsed(scene, question) else talk_screen.draw(scene)


@screens.add("deathnote.private_question", perishable=True)
def private_question(scene: Scene) -> Screen | None:
    """Everybody is offered the same answers, true or not."""
    match = scene.match
    question = match.timeline.get(pk=scene.params["entry"])
    if not (match.live and scene.seat.by_person) or has_lapsed(scene, question):
        return None
    if answer_to(match, question.pk):
        return None
    return Screen(
        blocks(
            scene.heading(_("🗣 A question for you")),
            question_line(question, scene.labels, scene.name(scene.seat.index)),
            _("The whole group sees your answer. You may lie."),
        ),
        [*in_rows(_answers(scene, question), 3), [group_button(scene)]],
    )


def has_lapsed(scene: Scene, question: TimelineEntry) -> bool:
    too_old = question.phase < scene.match.phase - 1
    return too_old or question.data["target"] not in scene.view.in_play


def question_line(question: TimelineEntry, labels: Sequence[str], target: Markup) -> Markup:
    asked = _(TOPICS[question.data["topic"]])
    accusers = question.data.get("accusers", ())
    if len(accusers) > MOST_ACCUSERS_NAMED:
        return _(
            "⚖️ {target}, you stand accused by {count} players. Answer this: “{question}”",
            target=target,
            count=len(accusers),
            question=asked,
        )
    if accusers:
        return _(
            "⚖️ {target}, you stand accused by {accusers}. Answer this: “{question}”",
            target=target,
            accusers=listed(labels[seat] for seat in accusers),
            question=asked,
        )
    asker = bold(labels[question.data["asker"]])
    return _("🗣 {asker} asks {target}: “{question}”", asker=asker, target=target, question=asked)


@screens.add("deathnote.talk")
def talk_screen(scene: Scene) -> Screen | None:
    if not scene.match.live:
        return None
    entry = scene.match.timeline.get(pk=scene.params["entry"])
    if entry.kind == ASIDE and entry.phase < scene.match.phase:
        return None  # It was held up by the rates, and its moment has passed.
    if entry.kind != QUESTION:
        return notice(scene, said_line(entry, scene.labels))
    question = question_line(entry, scene.labels, scene.mention(entry.data["target"]))
    if answer := answer_to(scene.match, entry.pk):
        return notice(scene, lines(question, claim_line(answer, scene.labels)))
    asked_a_person = scene.seats[entry.data["target"]].by_person
    buttons = _answers(scene, entry) if asked_a_person else []
    return Screen(notice(scene, question).text, in_rows(buttons, 3), silent=not asked_a_person)


def said_line(entry: TimelineEntry, labels: Sequence[str]) -> Markup:
    """A claim or an aside, in the words that the group read."""
    voice = voice_of(entry)
    if entry.kind == ASIDE and voice:
        speaker = _speaker(labels[entry.data["speaker"]], entry.data.get("stand_in", False))
        if voice.is_reply and voice.about is not None:  # Other lines may have come in between.
            speaker = Markup("{} → {}").format(speaker, labels[voice.about])
        return says(speaker, voices.words(voice, labels))
    return claim_line(as_claim(entry), labels)


def quoted_alone(claim: Claim, labels: Sequence[str]) -> Markup:
    """Away from its question, which is added if the answer means nothing without it."""
    line = claim_line(claim, labels)
    if claim.value is None or claim.topic is Topic.HELD:
        line += Markup(" ({})").format(italic(_(TOPICS[claim.topic])))
    return line


def claim_line(claim: Claim, labels: Sequence[str]) -> Markup:
    if claim.voice:
        character = character_name(claim.value) if isinstance(claim.value, str) else None
        words = voices.words(claim.voice, labels, character)
    else:
        words = _plain_words(claim, labels)
    return says(_speaker(labels[claim.speaker], claim.for_absent_person), words)


def _plain_words(claim: Claim, labels: Sequence[str]) -> Markup:
    name: str = ""
    if claim.value is None:
        wordings: Sequence[str] = _DECLINING
    elif claim.topic is Topic.HELD:
        wordings = _HELD[bool(claim.value)]
    else:
        wordings = _NAMING[claim.topic]
        value = claim.value
        name = bold(character_name(value) if isinstance(value, str) else labels[value])
    # Not by the entry's id, which counts private entries too.
    return _(wordings[(claim.phase + claim.speaker) % len(wordings)], name=name)


def _speaker(label: str, for_absent_person: bool) -> Markup:
    return bold(played_by_computer(label) if for_absent_person else label)


def _answers(scene: Scene, question: TimelineEntry) -> list[Button]:
    view: View = scene.view
    choices: list[tuple[str, object]]
    if question.data["topic"] == Topic.CHARACTER:
        choices = [(character_name(name), name) for name in dict.fromkeys(view.cast)]
    elif question.data["topic"] == Topic.HELD:
        choices = [(_("Yes"), "yes"), (_("No"), "no")]
    else:
        choices = [(scene.labels[n], n) for n in view.in_play if n != question.data["target"]]
    choices.append((_("🤐 No comment"), "silent"))
    return [tap(text, "answer", scene.match.code, question.pk, code) for text, code in choices]
