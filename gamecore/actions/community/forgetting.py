"""Erasing a person. Their matches stay, with an anonymous seat.

A row is theirs by what it refers to. A name alone decides nothing, since anybody can take any name.

Each table's eraser is registered with `@erases`. The core's are at the end of this file. The others
are in telegrambot/operations/forgetting.py and adminpanel/forgetting.py, which each app imports in
its `AppConfig.ready()`.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.dispatch import Signal

from gamecore import mentions, names
from gamecore.actions.community.bans import REASON_LIMIT
from gamecore.actions.community.people import labels_of
from gamecore.actions.gathering import waiting_lists
from gamecore.actions.hosting import absences
from gamecore.db.transaction import in_batches, writing
from gamecore.models import LIVE, Ban, DiaryLine, Erasure, Match, Player, Room, Seat, Timer
from gamecore.models.feedback import Feedback
from gamecore.models.hosting import FormerHolder, Speech
from gamecore.models.presence import Presence
from gamecore.models.relays import RelayLine, RelayMute
from gamecore.models.standings import Guess
from gamecore.presenter import presenter
from gamecore.table import locked_table, locked_tables

ANONYMOUS = names.clean_name("")
BATCH = 2000
"""The work in one batch, in rows deleted. A row that takes longer says how many it counts for."""

player_forgotten = Signal()
"""Sent as the erasing begins, with `player`, `telegram_id` and their `known_as`."""

Eraser = TypeVar("Eraser", bound=Callable[[Erasure, Any], None])


@dataclass(frozen=True)
class _Store:
    where: Callable[[Erasure], Q]
    erase: Callable[[Erasure, QuerySet[Any]], None]
    cost: int


_stores: dict[type[Model], _Store] = {}


def erases(
    model: type[Model], where: Callable[[Erasure], Q], *, cost: int = 1
) -> Callable[[Eraser], Eraser]:
    """Declare `erase(erasure, rows)`, which gets the rows that `where` finds, a batch at a time."""

    def register(erase: Eraser) -> Eraser:
        _stores[model] = _Store(where, erase, cost)
        return erase

    return register


def forget(player: Player) -> None:
    """Returns when all is erased."""
    if not start_forgetting(player):
        in_batches(lambda: continue_forgetting(player))


def start_forgetting(player: Player) -> bool:
    """As `forget`, but it leaves a long history to the worker. Returns whether it is done.

    From here on, the same Telegram account is a new player.
    """
    with writing():
        if not Erasure.objects.filter(player=player).exists():
            _begin(Player.objects.get(pk=player.pk))
        return continue_forgetting(player)


def continue_forgetting(player: Player) -> bool:
    """Erase one batch, the newest rows first. Returns whether all is erased."""
    with writing():
        erasure = Erasure.objects.select_for_update().filter(player=player).first()
        if erasure is None:
            return True
        allowance = BATCH
        for model, store in _stores.items():
            key, rows = model._meta.label_lower, model._default_manager.filter(store.where(erasure))
            if key in erasure.progress:
                if erasure.progress[key] is None:
                    continue
                rows = rows.filter(pk__lt=erasure.progress[key])
            most = max(allowance // store.cost, 1)
            ids = list(rows.order_by("-pk").values_list("pk", flat=True)[:most])
            store.erase(erasure, model._default_manager.filter(pk__in=ids))
            if len(ids) == most:
                erasure.progress[key] = ids[-1]
                erasure.save(update_fields=["progress"])
                return False
            erasure.progress[key] = None
            allowance -= len(ids) * store.cost
        erasure.delete()
        return True


def is_under_way(telegram_id: int) -> bool:
    return Erasure.objects.filter(telegram_id=telegram_id).exists()


def matches_of(player: Player) -> set[int]:
    """The ids of all in which they have had a seat or been the moderator."""
    return {
        *player.seats.values_list("match_id", flat=True),
        *player.former_seats.values_list("seat__match_id", flat=True),
        *Match.objects.filter(moderator=player).values_list("pk", flat=True),
    }


def took_part(player_id: int, match: str = "pk") -> Q:
    """For rows whose field `match` is one of `matches_of`, without reading through all of those."""
    seat = Seat.objects.filter(player=player_id, match=OuterRef(match))
    former = FormerHolder.objects.filter(player=player_id, seat__match=OuterRef(match))
    moderated = Match.objects.filter(moderator=player_id, pk=OuterRef(match))
    return Q(Exists(seat)) | Q(Exists(former)) | Q(Exists(moderated))


def identifiers(erasure: Erasure) -> set[str]:
    """Their names and their id, for a text that is about them."""
    return {str(word) for word in (*erasure.known_as, erasure.telegram_id) if word}


def _begin(player: Player) -> None:
    telegram_id = player.telegram_id
    known_as = {player.name, *labels_of(player)} - {ANONYMOUS}
    erasure = Erasure.objects.create(
        player=player, telegram_id=telegram_id, known_as=sorted(known_as)
    )
    absences.withdraw_everywhere(player, Seat.Absence.LEFT)
    live = Match.objects.filter(took_part(player.pk), status__in=LIVE).order_by("pk")
    for match_id in live.values_list("pk", flat=True):
        _anonymise_seats(erasure, player.seats.filter(match=match_id))
        _anonymise_former_seats(erasure, player.former_seats.filter(seat__match=match_id))
        with locked_table(pk=match_id) as table:
            if table.match.live:
                presenter().table_changed(table)
    for watch in player.lobby_watches.select_related("room"):
        waiting_lists.set_watching(watch.room, player, watching=False)
    player.invitations.all().delete()
    player.readings.all().delete()
    player.former_names.all().delete()
    Presence.objects.filter(player=player).delete()
    _withdraw_guest_requests(player)
    for ban in Ban.objects.filter(player=player):
        ban.player = None
        ban.reason = mentions.without(identifiers(erasure), ban.reason)[:REASON_LIMIT]
        ban.save()
    Room.objects.filter(private=True, chat_id=telegram_id).update(chat_id=None)
    player_forgotten.send(Player, player=player, telegram_id=telegram_id, known_as=known_as)
    Player.objects.filter(pk=player.pk).update(
        telegram_id=None, token_hash=None, name=ANONYMOUS, language="en", reachable=False
    )


def _withdraw_guest_requests(player: Player) -> None:
    asked = Match.objects.filter(invitation__requests__player=player, status=Match.Status.LOBBY)
    for table in locked_tables(asked):
        presenter().table_changed(table)
    player.guest_requests.all().delete()


@erases(Seat, lambda erasure: Q(player=erasure.player_id), cost=5)
def _anonymise_seats(erasure: Erasure, seats: QuerySet[Seat]) -> None:
    _anonymise(erasure, seats, "match")


@erases(FormerHolder, lambda erasure: Q(player=erasure.player_id), cost=5)
def _anonymise_former_seats(erasure: Erasure, holders: QuerySet[FormerHolder]) -> None:
    _anonymise(erasure, holders, "seat__match")


def _anonymise(erasure: Erasure, rows: QuerySet[Any], match: str) -> None:
    # Locked, or two people who are erased at once could both take the same label.
    matches = Match.objects.select_for_update(no_key=True).filter(pk__in=rows.values(match))
    match_ids = list(matches.order_by("pk").values_list("pk", flat=True))
    if not match_ids:
        return
    others = Q(label__contains=ANONYMOUS) & ~Q(player=erasure.player_id)
    seats = Seat.objects.filter(others, match__in=match_ids)
    formers = FormerHolder.objects.filter(others, seat__match__in=match_ids)
    taken = defaultdict(list)
    for match_id, label in (
        *seats.values_list("match", "label"),
        *formers.values_list("seat__match", "label"),
    ):
        taken[match_id].append(label)
    by_label = defaultdict(list)
    for row_id, match_id in rows.values_list("pk", match):
        by_label[names.unique_label(ANONYMOUS, taken[match_id])].append(row_id)
    for label, row_ids in by_label.items():
        rows.model.objects.filter(pk__in=row_ids).update(label=label)


@erases(Feedback, lambda erasure: Q(player=erasure.player_id), cost=5)
@erases(Speech, lambda erasure: Q(player=erasure.player_id))
@erases(DiaryLine, lambda erasure: Q(seat__player=erasure.player_id))
@erases(RelayLine, lambda erasure: Q(author=erasure.player_id))
@erases(Guess, lambda erasure: Q(watcher__player=erasure.player_id))
@erases(RelayMute, lambda erasure: Q(player=erasure.player_id))
def _delete_own_words(erasure: Erasure, rows: QuerySet[Any]) -> None:
    rows.delete()


def _failed_timers(erasure: Erasure) -> Q:
    """Of any tournament, since somebody who has left a sign-up has no row in it."""
    return Q(failures__gt=0) & (took_part(erasure.player_id, "match") | Q(match=None))


@erases(Timer, _failed_timers)
def _drop_tracebacks(erasure: Erasure, timers: QuerySet[Timer]) -> None:
    """The next failure leaves a new one."""
    timers.update(traceback="")
