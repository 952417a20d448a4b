"""Checks that hold for every game, on seeded random matches."""

import copy
import json
from functools import cache
from random import Random
from typing import Any, NamedTuple

import pytest

from gamecore.chance import roll
from gamecore.games import rules_for
from gamecore.records import make_record, replay
from gamecore.rules.base import Event, IllegalMove, Move, Onlooker
from tests.support.games import EVERY_GAME

MATCHES = 2
LONGEST_MATCH = 3000
JUNK = [
    *(None, True, False, -1, 0, 3, 99, 10**30, 1.0, float("nan"), float("inf")),
    *("", "0", "fourth", "\ud800", "x" * 5000, [], [[]], [None], [0] * 50, {}, {"do": {}}),
]


def tables():
    for game, listed in EVERY_GAME.items():
        rules = listed.rules
        for seats in sorted(
            {rules.min_seats, rules.min_seats + 1, rules.best_seats, rules.max_seats}
        ):
            for preset, options in rules.presets.items():
                try:
                    rules.start(seats, options)
                except IllegalMove:
                    continue
                yield pytest.param((game, seats, preset), id=f"{game}-{seats}-{preset}")


class Step(NamedTuple):
    before: Any
    move: Move
    after: Any
    events: list[Event]


def next_move(rules, state, generator):
    """Now and then a phase that can be closed is closed early, or has a move rewritten."""
    if draw := rules.draw(state):
        return roll(draw, generator)
    phase = rules.phase(state)
    if phase.closing_move and (not phase.waiting or generator.random() < 0.05):
        return phase.closing_move
    rewrite = phase.closing_move and generator.random() < 0.1
    seat = generator.choice(phase.actors if rewrite else phase.waiting)
    return generator.choice(rules.legal_moves(state, seat))


@cache
def played(game, seats, preset):
    rules, matches = rules_for(game), []
    for seed in range(MATCHES):
        generator = Random(f"{game}/{seats}/{preset}/{seed}")
        state, steps = rules.start(seats, rules.presets[preset]), []
        while rules.outcome(state) is None and len(steps) < LONGEST_MATCH:
            move = next_move(rules, state, generator)
            steps.append(Step(state, move, *rules.apply(state, move)))
            state = steps[-1].after
        matches.append(steps)
    return matches


class Table:
    def __init__(self, game, seats, preset):
        self.rules = rules_for(game)
        self.seats = range(seats)
        self.viewers = [*self.seats, Onlooker.GROUP]
        self.options = self.rules.presets[preset]
        self.matches = played(game, seats, preset)
        self.steps = [step for match in self.matches for step in match]
        self.generator = Random(0)

    def some_steps(self, count):
        return self.generator.sample(self.steps, min(count, len(self.steps)))


@pytest.fixture(params=list(tables()))
def table(request, example_game):
    return Table(*request.param)


def test_every_match_ends_and_then_nothing_moves(table):
    rules = table.rules
    for match in table.matches:
        end = match[-1].after
        outcome, report = rules.outcome(end), rules.report(end)
        assert set(outcome.winners) <= set(table.seats)
        assert (report["ending"], report["winners"]) == (outcome.ending, list(outcome.winners))
        assert outcome.characters == rules.characters(end)
        assert rules.draw(end) is None
        assert rules.phase(end).actors == ()
        for step in match:
            with pytest.raises(IllegalMove):
                rules.apply(end, step.move)


def test_a_running_match_waits_for_chance_or_for_players_in_play(table):
    rules = table.rules
    for step in table.steps:
        phase, following = rules.phase(step.before), rules.phase(step.after)
        assert (rules.draw(step.before) is None) == bool(phase.actors)
        assert set(phase.waiting) <= set(phase.actors) <= set(rules.in_play(step.before))
        assert following.number >= phase.number
        same_wait = (following.kind, following.actors) == (phase.kind, phase.actors)
        assert same_wait or not following.actors or following.number > phase.number


def test_legal_moves_apply_and_belong_to_their_seat(table):
    rules = table.rules
    for step in table.some_steps(20):
        phase = rules.phase(step.before)
        may_move = phase.actors if phase.closing_move else phase.waiting
        for seat in table.seats:
            legal = rules.legal_moves(step.before, seat)
            assert bool(legal) == (seat in may_move)
            assert len({json.dumps(move) for move in legal}) == len(legal)
            for move in legal:
                assert rules.mover(step.before, move) == seat
                rules.apply(step.before, move)
        if not phase.actors or step.move == phase.closing_move:
            assert rules.mover(step.before, step.move) is None


def test_a_players_move_that_is_not_listed_is_refused(table):
    rules = table.rules
    for step in table.some_steps(20):
        for other in table.some_steps(20):
            seat = rules.mover(step.before, other.move)
            if seat is not None and other.move not in rules.legal_moves(step.before, seat):
                with pytest.raises(IllegalMove):
                    rules.apply(step.before, other.move)


def spoiled(value):
    """The value with each of its parts in turn left out or replaced by junk."""
    yield from JUNK
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from ({**value, key: junk} for junk in spoiled(part))
    elif isinstance(value, list) and value:
        yield value[1:]
        yield from ([junk, *value[1:]] for junk in spoiled(value[0]))


def test_junk_is_refused_cleanly_and_changes_nothing(table):
    rules = table.rules
    for step in {step.move["do"]: step for step in table.steps}.values():
        stored = rules.dump(step.before)
        for junk in spoiled(step.move):
            seat = rules.mover(step.before, junk)
            assert seat is None or (type(seat) is int and seat in table.seats)
            try:
                after, _ = rules.apply(step.before, junk)
            except IllegalMove as refusal:
                assert refusal.code.isidentifier()
                assert str(refusal)
                continue
            # A small number can make another good move, but nothing that merely looks like one.
            assert rules.load(rules.dump(after)) == after
            if seat is not None:
                given = json.dumps({key: part for key, part in junk.items() if part is not None})
                assert given in map(json.dumps, rules.legal_moves(step.before, seat))
        assert rules.dump(step.before) == stored


def test_junk_options_are_refused_cleanly_and_unknown_ones_ignored(table):
    rules, seats = table.rules, len(table.seats)
    assert rules.start(seats, {**table.options, "unheard_of": 1}) == table.matches[0][0].before
    for name in {name for options in rules.presets.values() for name in options}:
        for junk in JUNK:
            try:
                state = rules.start(seats, {name: junk})
            except IllegalMove:
                continue
            assert rules.load(rules.dump(state)) == state
    for size in (-1, 0, rules.min_seats - 1, rules.max_seats + 1):
        with pytest.raises(IllegalMove):
            rules.start(size, table.options)


def test_a_stored_state_goes_on_as_the_live_one_did(table):
    rules = table.rules
    for step in table.steps:
        stored, move = rules.dump(step.before), copy.deepcopy(step.move)
        loaded = rules.load(stored)
        assert loaded == step.before
        assert rules.apply(loaded, move) == (step.after, step.events)
        assert (rules.dump(loaded), move) == (stored, step.move)


def test_a_replay_equals_the_live_match(table):
    names = [f"P{seat}" for seat in table.seats]
    for match in table.matches:
        for steps in (match, match[: len(match) // 2]):
            moves = [step.move for step in steps]
            record = make_record(table.rules.key, table.options, names, moves)
            replayed = replay(json.loads(json.dumps(record)))
            assert replayed.state == steps[-1].after
            assert json.loads(json.dumps(replayed.report)) == table.rules.report(steps[-1].after)


def test_events_are_plain_data_with_real_audiences(table):
    for event in (event for step in table.steps for event in step.events):
        assert json.loads(json.dumps(event.data)) == event.data
        assert set(event.audience or ()) <= set(table.seats)
        assert event.visible_to(Onlooker.ALL_SEEING)
        assert event.visible_to(Onlooker.GROUP) == (event.audience is None)


def rival_steps(table, step):
    """The step, and others that chance or the same seat could have taken instead."""
    rules, state = table.rules, step.before
    if draw := rules.draw(state):
        moves = [roll(draw, table.generator) for _ in range(6)]
    elif (seat := rules.mover(state, step.move)) is not None:
        legal = rules.legal_moves(state, seat)
        moves = table.generator.sample(legal, min(4, len(legal)))
    else:
        moves = []
    return [step, *(Step(state, move, *rules.apply(state, move)) for move in moves)]


def heard(step, viewer):
    return [event for event in step.events if event.visible_to(viewer)]


@pytest.mark.secrecy
def test_what_the_group_is_not_told_changes_nothing_that_it_sees(table):
    """So too for a seat, except that chance may tell it things through its view alone."""
    rules, secrets = table.rules, 0
    for step in table.some_steps(40):
        mover = rules.mover(step.before, step.move)
        viewers = [Onlooker.GROUP] if mover is None else table.viewers
        for other in rival_steps(table, step):
            if other.move == step.move:
                continue
            assert rules.view(other.after, Onlooker.ALL_SEEING) != rules.view(
                step.after, Onlooker.ALL_SEEING
            )
            for viewer in viewers:
                if heard(other, viewer) == heard(step, viewer):
                    secrets += 1
                    assert viewer != mover
                    assert rules.view(other.after, viewer) == rules.view(step.after, viewer)
                    assert rules.phase(other.after) == rules.phase(step.after)
    assert secrets


def refusal(rules, state, move):
    try:
        rules.apply(state, move)
    except IllegalMove as error:
        return error.code, str(error)
    return None


@pytest.mark.secrecy
def test_events_legal_moves_and_refusals_tell_no_more_than_the_view(table):
    rules, twins = table.rules, 0
    for step in table.some_steps(30):
        probes = [each.move for each in table.some_steps(10)]
        for other in rival_steps(table, step)[1:]:
            for viewer in table.viewers:
                if rules.view(other.after, viewer) != rules.view(step.after, viewer):
                    continue
                twins += other.move != step.move
                assert heard(other, viewer) == heard(step, viewer)
                if viewer is Onlooker.GROUP:
                    continue
                assert rules.legal_moves(other.after, viewer) == rules.legal_moves(
                    step.after, viewer
                )
                for move in probes:
                    if rules.mover(step.after, move) == viewer:
                        assert refusal(rules, other.after, move) == refusal(rules, step.after, move)
    assert twins
