"""What Ryuk says of a turn, and that he seldom says it twice."""

from random import Random

import pytest
from django.utils import translation

from gamecore import games
from gamecore.actions.turns import play
from gamecore.ai.base import Claim, Level, Topic
from gamecore.lab.match import play_out
from gamecore.queries.earlier_matches import Run, run_of
from gamecore.rules.base import Onlooker
from gamecore.rules.deathnote import RULES, accusation, cast_for
from gamecore.rules.deathnote.options import PRESETS
from gamecore.table import locked_table
from telegrambot.games.deathnote.ryuk import commentary, turn_lines
from telegrambot.games.deathnote.ryuk import opening_and_ending_lines as framing
from telegrambot.games.deathnote.ryuk.commentary import paper_remark
from telegrambot.games.deathnote.ryuk.death_scenes import SCENES
from telegrambot.text import _
from telegrambot.ui.narration import Script
from tests.support import deathnote as dn
from tests.support.marks import thorough
from tests.support.standings import COLLECT, cast, deal, note

RUN = Run("BCDFGH", 0, "BCDFGH")
OCCASIONS = {name: lines for name, lines in vars(turn_lines).items() if isinstance(lines, tuple)}
KIRA, L, NEAR, MELLO, MISA = range(5)
ACCUSING = [accusation(7, 0)]
ACCUSE_6 = [accusation(seat, 6) for seat in range(4)]


def kill(seat, writer=KIRA):
    return note(writer, "kill", seat)


def after(turns, seats=8, **options):
    """The group's view. Each turn is a list of moves, and Misa has the second Death Note."""
    state = RULES.start(seats, options)
    state, _events = RULES.apply(state, cast(cast_for(seats)))
    for moves in turns:
        for move in (deal(MISA if seats > MISA else L), *moves, COLLECT):
            state, _events = RULES.apply(state, move)
    return RULES.view(state, Onlooker.GROUP)


def is_l(turn, seat):
    return Claim(turn, seat, Topic.CHARACTER, "l")


def points(speaker, target):
    return Claim(1, speaker, Topic.ACCUSE, target)


WRONG_ARREST = [[kill(7, MISA), note(L, "trace", 7)], [note(L, "arrest", MISA)]]
CASES = [
    ("QUIET", (), after([[]]), []),
    ("THIRD_QUIET", (), after([[], [], []]), []),
    ("FORBIDDEN", (), after([[]], quiet_first_turn=True), []),
    ("QUIET", (), after([[], [], []], quiet_first_turn=True), []),
    ("FIRST_DEATH", (7,), after([[kill(7)]]), []),
    ("DEATH", (6,), after([[kill(7)], [kill(6)]]), []),
    ("SILENCE_BROKEN", (6,), after([[kill(7)], [], [], [kill(6)]]), []),
    ("DOUBLE_DEATH", (6, 7), after([[kill(7), kill(6, MISA)]]), []),
    ("WRONG_ARREST", (L, MISA), after(WRONG_ARREST), []),
    ("LAST_THREE", (), after([[kill(NEAR)]], seats=4), []),
    ("LAST_TURN_NEXT", (), after([[]], max_turns=2), []),
    ("TWO_LS", (0, 5), after([[]]), [is_l(1, 5), is_l(1, 0)]),
    ("CLAIMANT_DIED", (7,), after([[kill(7)]]), [is_l(1, 7)]),
    ("ACCUSER_DIED", (7,), after([[kill(7)]]), [points(7, 0), points(7, 1), points(2, 3)]),
    ("SUSPECT_DIED", (7,), after([[kill(7)]]), [points(1, 7), points(2, 7)]),
    ("ACCUSER_DIED", (7,), after([ACCUSING, [*ACCUSING, kill(7)]], confinement=True), []),
    ("CONFINED", (6,), after([ACCUSE_6], confinement=True), []),
    ("QUIET_IN_CONFINEMENT", (6,), after([ACCUSE_6, []], confinement=True), []),
    ("KILLED_DESPITE_CONFINEMENT", (6,), after([ACCUSE_6, [kill(7)]], confinement=True), []),
]  # fmt: skip


@pytest.mark.parametrize(("occasion", "seats", "view", "claims"), CASES, ids=[c[0] for c in CASES])
def test_he_remarks_on_what_happened_and_every_such_line_can_be_said(occasion, seats, view, claims):
    heard = set()
    for earlier in range(40):
        remark = commentary(view, claims, RUN._replace(earlier=earlier))[-1].remark
        assert remark.seats == seats
        heard.add(remark.message)
        for language in ("en", "ko", "ja"):
            with translation.override(language):
                assert "{" not in remark.text("ABCDEFGH")
    assert heard == set(OCCASIONS[occasion])


def test_he_has_150_lines_and_none_is_listed_twice():
    others = [v for v in vars(framing).values() if isinstance(v, tuple)]
    lines = [line for lines in (*OCCASIONS.values(), *others) for line in lines]
    assert len(set(lines)) == len(lines) >= 150


@pytest.mark.parametrize("language", ["ko", "ja"])
def test_his_lines_and_scenes_stay_distinct_in_translation(language):
    lines = [line for lines in (*OCCASIONS.values(), SCENES) for line in lines]
    with translation.override(language):
        assert len({_(line, name="A", other="B") for line in lines}) == len(lines)


def test_a_long_match_hears_every_line_before_any_comes_again():
    script = Script(RUN)
    assert {script.next(SCENES).message for _ in SCENES} == set(SCENES)


def states(seats, preset, seed):
    dice = Random(seed)

    def decide(state, seat):
        view, legal = RULES.view(state, seat), RULES.legal_moves(state, seat)
        return games.choose_move("deathnote", Level.HARD, view, legal, dice)

    moves = play_out(RULES, RULES.start(seats, PRESETS[preset]), decide, dice)
    return [state for move, state in moves if move == COLLECT]


@pytest.mark.parametrize(
    ("seats", "preset"),
    [(7, "classic"), (7, "balanced"), (12, "taskforce"), thorough(20, "classic")],
)
def test_ten_matches_in_a_room_repeat_under_a_fifth_of_his_remarks(seats, preset):
    remarks, scenes, papers = [], [], []
    for earlier in range(10):
        view = RULES.view(states(seats, preset, earlier)[-1], Onlooker.GROUP)
        run = Run(RUN.first_code, earlier, f"CODE{earlier}")
        told = commentary(view, [], run)
        remarks += [turn.remark.message for turn in told if turn.remark]
        scenes += [scene.message for turn in told for scene in turn.scenes.values()]
        papers += [line.message for news in view.news if (line := paper_remark(news.turn, run))]
        on_kira = getattr(framing, view.ending.name)
        for lines in (framing.GREETINGS, framing.UNMASKING, on_kira, framing.FAREWELLS):
            remarks.append(Script(run).next(lines).message)
    for said in (remarks, remarks + scenes, papers):
        assert len(said) - len(set(said)) < len(said) / 5


@pytest.mark.secrecy
@pytest.mark.parametrize("preset", PRESETS)
def test_no_secret_and_no_later_turn_changes_what_he_said(preset):
    for seed in range(3):
        history = states(8, preset, seed)
        whole = commentary(RULES.view(history[-1], Onlooker.GROUP), [], RUN)
        for turn, state in enumerate(history, 1):
            for viewer in (Onlooker.GROUP, Onlooker.ALL_SEEING, *range(8)):
                assert commentary(RULES.view(state, viewer), [], RUN) == whole[:turn]


def test_a_claim_made_later_does_not_change_an_earlier_remark():
    view = after([[kill(7)], []])
    later = [is_l(2, 1), is_l(2, 2), Claim(2, 1, Topic.ACCUSE, 7), Claim(2, 2, Topic.ACCUSE, 7)]
    assert commentary(view, later, RUN)[0] == commentary(view, [], RUN)[0]


def test_the_same_match_played_again_in_a_room_is_told_in_other_words(world):
    group, users = world.friends(4)
    matches = []
    for _match in range(3):
        matches.append(dn.begin(world, group, users, second=1))
        dn.play_turn(world, users, second=1)
        dn.play_turn(world, users, {0: ("kill", 0)})
    said = [line for line in world.transcript(group).splitlines() if line.startswith("🍎 Ryuk: ")]
    assert len(set(said)) == len(said) == 3 * 5
    assert [run_of(match).earlier for match in matches] == [0, 1, 2]


def test_the_news_gives_a_death_its_scene_and_says_who_is_confined(world):
    group, users = world.friends(4, names=["Mina", "<b>Joon", "Sora", "Theo"])
    match = world.lobby(group, users)
    world.tap(users[0], group.last, data=f"preset:{match.code}:taskforce")
    world.dice.rigged = [cast_for(4), [1]]
    world.tap(users[0], group, "Begin")
    with locked_table(pk=match.pk) as table:
        for seat in (0, 2):
            play.advance(table, accusation(seat, 1), play.Source.PERSON, table.seats[seat])
    dn.play_turn(world, users, second=1)
    assert "<b>Joon is confined" in group.find("turn 1 are in").text
    dn.play_turn(world, users, {0: ("kill", 2)})
    lines = group.find("turn 2 are in").text.splitlines()
    assert "Sora was killed" in lines[2] and lines[3] in SCENES


def test_he_keeps_out_of_a_match_that_a_person_runs(world):
    group, (chair, *users) = world.friends(5)
    world.lobby(group, [chair, *users])
    world.tap(chair, group, "🍎")
    world.dice.rigged = [cast_for(4)]
    world.tap(chair, group, "Begin")
    for notes in ([], [kill(NEAR)], [kill(KIRA)]):
        with locked_table(pk=world.match().pk) as table:
            for move in (deal(L), *notes, COLLECT):
                play.advance(table, move, play.Source.HOST)
        world.settle()
    said = world.transcript(group)
    assert "Kira was" in said and "Sora" in said
    assert "Ryuk" not in said and "I have dropped" not in said
    assert not any(scene in said for scene in SCENES)
