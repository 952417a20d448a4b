"""How each move changes the state, and who hears of it."""

from typing import Any

from msgspec.structs import replace

from gamecore.rules.base import Event
from gamecore.rules.phantom import seating
from gamecore.rules.phantom.cards import deck, tokens_for
from gamecore.rules.phantom.moves import Deal, Discard, Guess, Lead, Parsed, Play, Refusal, Stop
from gamecore.rules.phantom.seating import CRIMES_PER_ROUND, PLACES
from gamecore.rules.phantom.state import Crime, Round, Stage, State, cards_by_place
from gamecore.rules.phantom.views import result_of

Step = tuple[State, list[Event]]


def step(state: State, move: Parsed) -> Step:
    match move, state.stage, state.lead, state.crime:
        case _, Stage.OVER, _, _:
            raise Refusal.MATCH_OVER.because("the match has ended")
        case Lead() as lead, Stage.LEAD, _, _:
            return _lead(state, lead)
        case Deal() as deal, Stage.DEAL, int(leader), _:
            return _deal(state, leader, deal)
        case Discard() as discard, Stage.DISCARD, _, _:
            return _discard(state, discard)
        case Play() as play, Stage.PLAY, _, Crime() as crime:
            return _play(state, crime, play)
        case Guess() as guess, Stage.GUESS, _, Crime() as crime:
            return _guess(state, crime, guess)
        case Stop(), Stage.DISCARD | Stage.PLAY | Stage.GUESS, _, _:
            return _end(replace(state, crime=None))
    raise Refusal.WRONG_PHASE.because(f"a {state.stage} is due")


def _wait_for(stage: Stage, state: State, **changes: Any) -> State:
    return replace(state, stage=stage, phase=state.phase + 1, **changes)


def _check_investigator(state: State, investigator: int) -> None:
    count = seating.investigators(state.seats)
    if not 0 <= investigator < count:
        raise Refusal.BAD_TARGET.because(f"the investigators are numbered 0 to {count - 1}")


def _check_held(state: State, investigator: int, card: int) -> None:
    if card not in state.hand(investigator):
        raise Refusal.NOT_IN_HAND.because(f"that card is not in investigator {investigator}'s hand")


def _lead(state: State, move: Lead) -> Step:
    _check_investigator(state, move.investigator)
    who = {
        "investigator": move.investigator,
        "seat": seating.seat_of(state.seats, move.investigator),
    }
    return _wait_for(Stage.DEAL, state, lead=move.investigator), [Event("lead", who)]


def _deal(state: State, lead: int, move: Deal) -> Step:
    count, size = seating.investigators(state.seats), seating.hand_size(state.seats)
    if [len(hand) for hand in move.hands] != [size] * count:
        raise Refusal.BAD_DEAL.because(f"a deal has {count} hands of {size} cards")
    if tuple(sorted(sum(move.hands, move.centre))) != deck(state.phantoms):
        raise Refusal.BAD_DEAL.because("the hands and the centre are not exactly the deck")

    state = _wait_for(
        Stage.DISCARD if seating.has_fourth(state.seats) else Stage.PLAY,
        state,
        rounds=(*state.rounds, Round(move.hands, move.centre, (None,) * count)),
        crime=Crime(lead, state.scores),
    )
    events = [Event("round", {"round": len(state.rounds)})]
    for investigator, hand in enumerate(move.hands):
        seat = seating.seat_of(state.seats, investigator)
        dealt = {"investigator": investigator, "seat": seat, "cards": list(hand)}
        events.append(Event("hand", dealt, (seat,)))
    events.append(Event("centre", {"cards": list(move.centre)}, ()))
    return state, [*events, _crime_begins(state)]


def _crime_begins(state: State) -> Event:
    index = len(state.solved)
    return Event("crime", {"crime": index + 1, "lead": state.lead, "fourth": state.fourth(index)})


def _discard(state: State, move: Discard) -> Step:
    seat = move.investigator
    _check_investigator(state, seat)
    if seat not in state.waiting:
        raise Refusal.ALREADY_DISCARDED.because(f"investigator {seat} has already discarded")
    _check_held(state, seat, move.card)

    *earlier, deal = state.rounds
    discards = (*deal.discards[:seat], move.card, *deal.discards[seat + 1 :])
    state = replace(state, rounds=(*earlier, replace(deal, discards=discards)))
    who = {"investigator": seat, "seat": seat}
    events = [Event("discarded", who), Event("own_discard", {**who, "card": move.card}, (seat,))]
    return state if state.waiting else _wait_for(Stage.PLAY, state), events


def _play(state: State, crime: Crime, move: Play) -> Step:
    if move.investigator != state.to_play:
        raise Refusal.NOT_YOUR_TURN.because(f"it is investigator {state.to_play}'s turn to play")
    _check_held(state, move.investigator, move.card)
    if move.token not in tokens_for(move.card):
        raise Refusal.FALSE_CLUE.because(f"card {move.card} is not {move.token}")

    crime = replace(crime, cards=(*crime.cards, move.card), tokens=(*crime.tokens, move.token))
    stage = Stage.GUESS if len(crime.cards) == seating.investigators(state.seats) else Stage.PLAY
    seat = seating.seat_of(state.seats, move.investigator)
    who = {"investigator": move.investigator, "seat": seat}
    return _wait_for(stage, state, crime=crime), [
        Event("played", {**who, "token": move.token.value}),
        Event("own_card", {**who, "card": move.card}, (seat,)),
    ]


def _guess(state: State, crime: Crime, move: Guess) -> Step:
    if move.seat not in state.waiting:
        raise Refusal.NOT_YOUR_TURN.because(f"it is seat {state.waiting[0]}'s turn to guess")
    names = [seating.place_name(state.seats, place) for place in range(PLACES)]
    if move.on not in names:
        raise Refusal.BAD_TARGET.because(f"a magnifier goes on one of {names}")

    crime = replace(crime, guesses=(*crime.guesses, names.index(move.on)))
    guessed = Event("guessed", {"seat": move.seat, "on": move.on})
    if len(crime.guesses) < state.seats:
        return _wait_for(Stage.GUESS, state, crime=crime), [guessed]
    state, revealed = _reveal(state, crime)
    state, sequel = _after_crime(state)
    return state, [guessed, revealed, *sequel]


def _reveal(state: State, crime: Crime) -> tuple[State, Event]:
    fourth = state.fourth(len(state.solved))
    result = result_of(state.seats, crime, fourth)
    state = replace(
        state,
        solved=(*state.solved, crime),
        crime=Crime(result.next_lead, result.scores),
        scores=result.scores,
        lead=result.next_lead,
    )
    return state, Event(
        "revealed",
        {
            "crime": len(state.solved),
            "cards": list(cards_by_place(state.seats, crime, fourth)),
            "culprit": result.verdict.culprit,
            "scores": list(result.scores),
            "next_lead": result.next_lead,
        },
    )


def _after_crime(state: State) -> Step:
    if len(state.solved_this_round) < CRIMES_PER_ROUND:
        return _wait_for(Stage.PLAY, state), [_crime_begins(state)]
    state = replace(state, crime=None)
    top = max(state.scores)
    if top < state.target and not state.overtime:
        return _wait_for(Stage.DEAL, state), []
    if len(leaders := _leaders(state)) > 1:
        tie = Event("tie", {"seats": leaders, "score": top})
        return _wait_for(Stage.DEAL, state, overtime=True), [tie]
    return _end(state)


def _leaders(state: State) -> list[int]:
    return [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]


def _end(state: State) -> Step:
    leaders = _leaders(state)
    ended = Event("ended", {"winners": leaders, "scores": list(state.scores)})
    return _wait_for(Stage.OVER, state, winners=tuple(leaders)), [ended]
