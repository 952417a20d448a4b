"""What each step shows, and to whom."""

import re

import pytest

from gamecore.models import Match, TimelineEntry
from gamecore.models.schedules import DiaryLine
from tests.adminpanel.replay.stored import NAMES, SHORT_STORY, at_random, cast, store, turn
from tests.support.panel import text

pytestmark = pytest.mark.django_db

NOTES, COLLECTION = 2, 3
CRIME = [
    {"do": "lead", "investigator": 0},
    {"do": "deal", "hands": [[10, 2], [5, 3], [1, 4], [7, 6]], "centre": [1, 8, 9]},
    {"do": "play", "investigator": 0, "card": 10, "token": "blue"},
    {"do": "play", "investigator": 1, "card": 5, "token": "red"},
    {"do": "play", "investigator": 2, "card": 1, "token": "blue"},
    {"do": "play", "investigator": 3, "card": 7, "token": "blue"},
    {"do": "guess", "seat": 3, "on": 3},
    {"do": "guess", "seat": 2, "on": 0},
    {"do": "guess", "seat": 1, "on": 2},
    {"do": "guess", "seat": 0, "on": 3},
]


@pytest.fixture
def story():
    return store("deathnote", NAMES, SHORT_STORY)


@pytest.fixture
def see(owner):
    def get(match, step="", viewer="all"):
        response = owner.get(f"/admin/matches/{match.code}/", {"step": step, "as": viewer})
        assert response.status_code == 200
        return response

    return get


def scene(response):
    """The markup of the step, without the panel around it or the timeline."""
    found = re.search(r'class="card scene.*(?=class="card timeline)', response.text, re.DOTALL)
    return found[0]


def test_a_collection_says_why_each_note_did_or_did_not_work(story, see):
    page = text(see(story, COLLECTION))
    for expected in (
        "Block서연 Near → Mina Kira Worked They were writing a name",
        "KillMina Kira → Joon L Did not work Near blocked it.",
        "KillHana Misa → Omar Mikami Worked",
        "TraceJoon L → Omar Mikami Worked",
        "Did not work Right, but did not live to use it.",
        "SuspectTheo Mello → 서연 Near",
        "Evidence from a trace Joon L → Hana Misa",
        "Yellow card: nearly killed Joon",
    ):
        assert expected in page
    arrows = re.findall(r'class="arrow (\w+) (\w*)"', scene(see(story, COLLECTION)))
    assert sorted(arrows) == [
        ("block", "worked"),
        ("borrow", "failed"),
        ("kill", "failed"),
        ("kill", "worked"),
        ("suspect", ""),
        ("trace", "worked"),
    ]


def test_notes_are_shown_before_their_fates(story, see):
    page = text(see(story, NOTES))
    assert "Notes handed in: 6 of 6" in page and "Mina Kira → Joon L" in page
    assert "Worked" not in page and "Killed" not in page


@pytest.mark.secrecy
def test_a_seat_sees_its_own_note_and_what_it_was_told(story, see):
    markup = scene(see(story, COLLECTION, viewer=2))
    assert set(re.findall(r"deathnote-(\w+)\.jpg", markup)) == {"l", "blood"}
    assert re.findall(r'class="arrow (\w+) (\w*)"', markup) == [("trace", "")]
    assert "Evidence from a trace" in markup and "Evidence from a block" not in markup
    misa = scene(see(story, NOTES, viewer=5))
    assert set(re.findall(r"deathnote-(\w+)\.jpg", misa)) == {"misa", "kira"}


def swapped(move, first, second):
    roles = list(move["roles"])
    roles[first], roles[second] = roles[second], roles[first]
    return {**move, "roles": roles}


@pytest.mark.secrecy
@pytest.mark.parametrize("viewer", ["group", 2])
def test_a_death_note_view_does_not_depend_on_other_seats_secrets(see, viewer):
    one = store("deathnote", NAMES, [cast(6), *turn(4, (0, "kill", 5), (3, "suspect", 0))])
    other = [swapped(cast(6), 0, 3), *turn(2, (3, "kill", 5), (0, "suspect", 4))]
    other = store("deathnote", NAMES, other)
    for step in (1, NOTES, COLLECTION):
        assert scene(see(one, step, viewer)) == scene(see(other, step, viewer))
        assert scene(see(one, step)) != scene(see(other, step))


@pytest.mark.secrecy
@pytest.mark.parametrize("viewer", ["group", 2])
def test_a_phantom_view_does_not_depend_on_other_seats_cards(see, viewer):
    deal = {"do": "deal", "hands": [[9, 2], [5, 3], [1, 4], [7, 6]], "centre": [1, 8, 10]}
    one = store("phantom", NAMES[:4], CRIME[:-1])
    other = store("phantom", NAMES[:4], [CRIME[0], deal, CRIME[2] | {"card": 9}, *CRIME[3:-1]])
    for step in (1, 2, 8):
        assert scene(see(one, step, viewer)) == scene(see(other, step, viewer))
        assert scene(see(one, step)) != scene(see(other, step))


@pytest.mark.secrecy
@pytest.mark.parametrize("answered_in", [1, 2])
def test_claims_are_for_everyone_and_a_diary_for_its_writer(story, see, answered_in):
    kira, asker = story.seats.all()[:2]
    said = {"match": story, "phase": 1, "public": True}
    asked = {"asker": 1, "target": 0, "topic": "character"}
    question = TimelineEntry.objects.create(**said, seat=asker, kind="question", data=asked)
    assert "Joon → Mina: Who are you?No answer." in text(see(story, NOTES, "group"))
    answer = {"speaker": 0, "topic": "character", "value": "mello", "question": question.pk}
    said["phase"] = answered_in
    TimelineEntry.objects.create(**said, seat=kira, kind="claim", data=answer)
    DiaryLine.objects.create(seat=kira, phase=1, text="Joon asks too much.")
    claim = re.compile("“[^”]*Mello")  # In any of its wordings.
    for viewer, diary in (("all", True), (1, True), (2, False), ("group", False)):
        page = text(see(story, NOTES, viewer))
        assert claim.search(page)
        assert ("Joon asks too much." in page) is diary
    assert not claim.search(text(see(story, 4)))


def test_a_crime_is_reasoned_out_and_each_point_explained(see):
    response = see(store("phantom", NAMES[:4], CRIME), 9)
    page = text(response)
    assert "7 Businessman · Theo" in page
    assert "5 Forensic scientist clears 10 Politician." in page
    assert "Theo played the culprit +1 found the culprit +2 +33" in page
    assert "Joon fell for a Phantom −1 no score falls below 0 0" in page
    assert scene(response).count('class="magnifier') == scene(response).count("<polyline") == 4


@pytest.mark.parametrize(("game", "seats"), [("deathnote", 12), ("phantom", 2), ("phantom", 3)])
def test_every_step_of_a_random_match_can_be_shown(client, game, seats):
    options = {"target": 1, "max_turns": 4}
    labels = [f"Player {number}" for number in range(seats)]
    match = store(game, labels, at_random(game, seats, options), options)
    address = f"/replay/{match.replay_key}/"
    steps = client.get(address).context["replay"].steps
    for step in range(1, steps + 1):
        viewer, language = ("all", "group", 1)[step % 3], ("ko", "en")[step % 2]
        page = client.get(address, {"step": step, "as": viewer, "lang": language}).text
        assert f"{step} / {steps}" in page
        assert ('class="ending"' in page) is (step == steps)


def test_a_match_stopped_on_its_scores_has_a_last_step(see):
    for moves in (CRIME[:2], CRIME[:4], CRIME):
        match = store("phantom", NAMES[:4], [*moves, {"do": "stop"}])
        assert "The match ends on its scores" in text(see(match, len(moves)))


def test_an_abandoned_match_ends_with_its_open_notes(see):
    match = store("deathnote", NAMES, SHORT_STORY[:3])
    Match.objects.update(stop_reason="voted")
    page = text(see(match, NOTES))
    assert "The match stopped here, with no result. Aborted by vote" in page
    assert "Mina Kira → Theo Mello" in page and "Handed in nothing: Joon, 서연" in page
    assert "1 / 1" in text(see(store("deathnote", NAMES, SHORT_STORY[:1])))


def test_a_winner_who_walked_out_is_explained(story, see):
    story.seats.filter(label="Joon").update(absence="left", won=False)
    assert "Won by: 서연 Walked out, which counts as a loss: Joon" in text(see(story, 5))


@pytest.mark.parametrize("bad", ["0", "-1", "77", "1.5", "²", "٢", "x", "\0", "9" * 5000])
def test_a_bad_step_or_viewer_is_explained(story, see, bad):
    page = text(see(story, bad, bad))
    assert "There is no such step. This match has 5." in page and "1 / 5" in page
    assert "There is no such seat" in page and "As the group saw it" in page
