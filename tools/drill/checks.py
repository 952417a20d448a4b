"""Each check yields once for each thing that it examined: what is wrong with it, or None."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gamecore.records import RecordError, make_record, replay
from telegrambot.emulator import Call
from tools.drill.evidence import TURN_SECONDS, Evidence, Press, StoredMatch
from tools.drill.games import GAMES
from tools.drill.unreadable import MARK

Findings = Iterator[str | None]

# Sasin takes a silence of 10 s for an outage. A shorter delay in a turn's last seconds can cost it.
UNHEARD_SECONDS = 12
CLOCK_TOLERANCE_SECONDS = 0.5


@dataclass(frozen=True)
class Verdict:
    claim: str
    examined: int
    unit: str
    problems: list[str]


def every_match_ended(evidence: Evidence) -> Findings:
    for group in evidence.groups:
        found = [(match.code, match.status) for match in evidence.matches if match.group == group]
        if [status for _code, status in found] != ["ended"]:
            yield f"Group {group} should have one ended match, and has {found}"
        elif not any("rematch:" in _buttons(call) for call in evidence.calls.get(group, [])):
            yield f"{found[0][0]}: the group never got the result"
        else:
            yield None


def no_confirmed_move_was_lost(evidence: Evidence) -> Findings:
    for update_id in evidence.lost_updates:
        yield f"Update {update_id} was confirmed to Telegram and never stored"
    for match, seat, presses in _seats(evidence):
        stored = _stored_moves(match, seat)
        for press in presses:
            if press.confirmed and (move := _move_of(match, seat, press)):
                yield None if move in stored else f"{match.code}: seat {seat} lost {move}"


def no_move_was_applied_twice(evidence: Evidence) -> Findings:
    for match, seat, presses in _seats(evidence):
        tapped = Counter(_move_of(match, seat, press) for press in presses if not press.tap.alert)
        for move, times in _stored_moves(match, seat).items():
            problem = f"{match.code}: {move} is stored {times} times for {tapped[move]} taps"
            yield problem if times > tapped[move] else None


def no_double_tap_did_anything_twice(evidence: Evidence) -> Findings:
    for match, seat, presses in _seats(evidence):
        readied = Counter(e.phase for e in match.timeline if (e.kind, e.seat) == ("ready", seat))
        for press in (press for press in presses if press.second_half):
            if press.data.startswith("ready:"):
                times = readied[press.phase]
            elif GAMES[match.game].rewrites:
                continue
            else:
                times = _stored_moves(match, seat)[_move_of(match, seat, press) or ""]
            yield f"{match.code}: {press.data} worked {times} times" if times > 1 else None


def no_turn_was_collected_twice(evidence: Evidence) -> Findings:
    """A second collection would fall on the next turn, before its time and with people unready."""
    for match in evidence.matches:
        closed = set()
        for move in match.moves:
            if move.source not in ("host", "timeout") or move.phase not in match.openings:
                continue
            state, opened_at = match.openings[move.phase]
            unready = [
                seat
                for seat in match.rules.phase(state).actors
                if match.held_by_person(seat, move.phase)
                and match.held_by_person(seat, move.phase + 1)
                and not any(
                    press.data.startswith("ready:") and press.tap.time < move.time
                    for press in _presses_in(evidence, match.people[seat], move.phase)
                )
            ]
            lasted = move.time - opened_at
            if (move.phase, move.seat) in closed:
                yield f"{match.code}: phase {move.phase} was closed twice"
            elif unready and lasted < TURN_SECONDS - CLOCK_TOLERANCE_SECONDS:
                yield f"{match.code}: phase {move.phase} was closed after {lasted:.1f} s"
            else:
                yield None
            closed.add((move.phase, move.seat))


def every_match_equals_its_replay(evidence: Evidence) -> Findings:
    for match in evidence.matches:
        if match.seat_count:
            problem = _against_replay(match)
            yield problem and f"{match.code}: {problem}"


def every_player_got_every_note(evidence: Evidence) -> Findings:
    for match, seat, _presses in _seats(evidence):
        calls = evidence.calls.get(match.people[seat], [])
        offered = {_phase_of(call) for call in calls if _offers_a_move(call)}
        offered |= {drawing.phase for drawing in evidence.drawings.get(match.people[seat], [])}
        for phase in _phases_owed(match, seat):
            problem = f"{match.code}: seat {seat} got no note in phase {phase}"
            yield None if phase in offered else problem


def no_secret_went_astray(evidence: Evidence) -> Findings:
    seats = {match.people[seat]: (match, seat) for match, seat, _presses in _seats(evidence)}
    for chat, calls in evidence.calls.items():
        for call in calls:
            text = call.params.get("text") or call.params.get("caption") or ""
            told = {found for game in GAMES.values() for found in game.secret.findall(text)}
            if not (told or "spoiler" in text or call.params.get("protect_content")):
                yield None
            elif chat not in seats:
                yield f"Chat {chat}, which has no seat, was sent a secret"
            else:
                yield _against_secret(*seats[chat], call, text, told)


def no_page_showed_anothers_secret(evidence: Evidence) -> Findings:
    for match, seat, _presses in _seats(evidence):
        for drawing, times in Counter(evidence.drawings.get(match.people[seat], [])).items():
            if drawing.told:
                yield from [_against_own(match, seat, drawing.phase, set(drawing.told))] * times


def every_unreadable_update_was_set_aside(evidence: Evidence) -> Findings:
    set_aside = Counter(evidence.set_aside)
    for update_id in evidence.unreadable:
        times = set_aside[update_id]
        yield None if times == 1 else f"Update {update_id} was set aside {times} times"


def no_log_holds_a_secret(evidence: Evidence) -> Findings:
    for process, log in evidence.logs.items():
        leaks = MARK in log or any(game.secret.search(log) for game in GAMES.values())
        yield f"{process} logged a secret, or what an update held" if leaks else None


def nobody_lost_a_turn_to_a_fault(evidence: Evidence) -> Findings:
    for match, seat, _presses in _seats(evidence):
        person = match.people[seat]
        missed = {e.phase: e.time for e in match.timeline if (e.kind, e.seat) == ("missed", seat)}
        for phase in _phases_owed(match, seat):
            if phase not in missed or (person, phase) in evidence.idled:
                yield None
                continue
            tried = [p for p in _presses_in(evidence, person, phase) if p.tap.time < missed[phase]]
            since = min((p.tap.time for p in tried if p.shown == tried[-1].shown), default=None)
            problem = f"{match.code}: seat {seat} missed phase {phase}"
            if since is None:
                yield f"{problem} with nothing to tap"
            elif (waited := missed[phase] - since) > UNHEARD_SECONDS:
                answers = [press.tap.text if press.tap.answered else None for press in tried]
                yield f"{problem}, {waited:.0f} s after tapping {tried[-1].data}; told {answers}"
            else:
                yield None


def nothing_was_given_up(evidence: Evidence) -> Findings:
    yield from evidence.errors


CHECKS: dict[str, tuple[Callable[[Evidence], Findings], str]] = {
    "every match ended": (every_match_ended, "matches"),
    "no confirmed move was lost": (no_confirmed_move_was_lost, "confirmed moves"),
    "no move was applied twice": (no_move_was_applied_twice, "stored moves"),
    "no double tap did anything twice": (no_double_tap_did_anything_twice, "double taps"),
    "no turn was collected twice": (no_turn_was_collected_twice, "collections and time-outs"),
    "every match equals its replay": (every_match_equals_its_replay, "matches"),
    "every player got every note": (every_player_got_every_note, "notes"),
    "no secret went to the wrong chat": (no_secret_went_astray, "sends and edits"),
    "no page showed another's secret": (no_page_showed_anothers_secret, "drawings with a secret"),
    "no log holds a secret": (no_log_holds_a_secret, "logs"),
    "every unreadable update was set aside": (every_unreadable_update_was_set_aside, "updates"),
    "nobody lost a turn to a fault": (nobody_lost_a_turn_to_a_fault, "turns"),
    "nothing crashed, deadlocked or was given up": (nothing_was_given_up, "errors"),
}


def judge(evidence: Evidence) -> list[Verdict]:
    verdicts = []
    for claim, (check, unit) in CHECKS.items():
        findings = list(check(evidence))
        verdicts.append(Verdict(claim, len(findings), unit, [found for found in findings if found]))
    return verdicts


def _seats(evidence: Evidence) -> Iterator[tuple[StoredMatch, int, list[Press]]]:
    for match in evidence.matches:
        for seat, person in match.people.items():
            yield match, seat, evidence.presses.get(person, [])


def _presses_in(evidence: Evidence, person: int, phase: int) -> list[Press]:
    return [press for press in evidence.presses.get(person, []) if press.phase == phase]


def _phases_owed(match: StoredMatch, seat: int) -> Iterator[int]:
    for phase, (state, _time) in match.openings.items():
        if seat in match.rules.phase(state).waiting and match.held_by_person(seat, phase):
            yield phase


def _name(phase: int, move: object) -> str:
    return f"{json.dumps(move, sort_keys=True)} of phase {phase}"


def _stored_moves(match: StoredMatch, seat: int) -> Counter[str]:
    own = (move for move in match.moves if (move.seat, move.source) == (seat, "person"))
    return Counter(_name(move.phase, move.data) for move in own)


def _move_of(match: StoredMatch, seat: int, press: Press) -> str | None:
    if not press.data.startswith(("g:", "write:")):
        return None
    if press.phase not in match.openings:
        return _name(press.phase, press.arguments)  # The whole phase has been lost.
    view = match.rules.view(match.openings[press.phase][0], seat)
    move = GAMES[match.game].move_of(view, seat, press.arguments)
    return _name(press.phase, move) if move else None


def _against_replay(match: StoredMatch) -> str | None:
    if [move.number for move in match.moves] != list(range(1, len(match.moves) + 1)):
        return "its moves have a gap"
    names, moves = map(str, range(match.seat_count)), (move.data for move in match.moves)
    try:
        state = replay(make_record(match.game, match.options, names, moves)).state
    except RecordError as error:
        return str(error)
    if state != match.rules.load(match.state):
        return "its moves give another state than the stored one"
    outcome = match.rules.outcome(state)
    if (outcome.ending if outcome else "") != match.ending:
        return "its moves give another ending than the stored one"
    return None


def _against_secret(
    match: StoredMatch, seat: int, call: Call, text: str, told: set[str]
) -> str | None:
    if match.code not in text:
        return f"{match.code}: seat {seat} was sent a secret of another match"
    return _against_own(match, seat, _phase_of(call), told)


def _against_own(match: StoredMatch, seat: int, phase: int | None, told: set[str]) -> str | None:
    states = [state for at, (state, _time) in match.openings.items() if phase in (at, None)]
    game = GAMES[match.game]
    own = {secret for state in states for secret in game.secrets_of(match.rules.view(state, seat))}
    return f"{match.code}: seat {seat} was shown {sorted(told - own)}" if told - own else None


def _buttons(call: Call) -> str:
    return str(call.params.get("reply_markup", ""))


def _phase_of(call: Call) -> int | None:
    found = re.search(r"\bg:\w+:(\d+):", _buttons(call))
    return int(found[1]) if found else None


def _offers_a_move(call: Call) -> bool:
    return re.search(r"\bg:\w+:\d+:(?!summary)", _buttons(call)) is not None
