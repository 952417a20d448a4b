from datetime import timedelta

import pytest
from django.db import DatabaseError, IntegrityError, transaction
from django.db.models import F
from django.forms.models import model_to_dict
from django.utils import timezone

from gamecore.db import prepared
from gamecore.db.prepared import Prepared
from gamecore.models import Match, MatchEvent, Player, Room, Seat, Timer

pytestmark = pytest.mark.django_db

AWKWARD = "100% '); --%s 사신"


@pytest.fixture
def match():
    room = Room.objects.create(chat_id=-1, title=AWKWARD, options={"a": [1, None]})
    return Match.objects.create(room=room, game="deathnote", turn_seconds=60)


def test_it_reads_what_the_orm_reads_and_builds_its_query_once(match, django_assert_num_queries):
    player = Player.objects.create(telegram_id=2**40, name="Mina")
    Seat.objects.create(match=match, player=player, label=AWKWARD)
    Seat.objects.create(match=match, label="Computer")
    built = []

    def build(label, match_id):
        built.append(label)
        seats = Seat.objects.filter(match_id=match_id, missed=0, label=label)
        return seats.select_related("player", "match__room")

    seats = Prepared(build)
    with django_assert_num_queries(4):
        found = seats.one(AWKWARD, match.pk)
        assert model_to_dict(found.player) == model_to_dict(player)
        assert model_to_dict(found.match.room) == model_to_dict(match.room)
        assert found.match.created_at == match.created_at
        assert seats.one("Computer", match.pk).player is None
        assert seats.all("Computer", match.pk + 1) == []
        assert seats.one(None, match.pk) is None
    assert len(built) == 1


def test_times_compare_as_times(match):
    now = timezone.now()
    timer = prepared.insert(Timer(match=match, kind="deadline", due_at=now))
    due = Prepared(lambda at: Timer.objects.filter(due_at__lte=at).values_list("due_at", "pk"))
    assert due.rows(now - timedelta(microseconds=1)) == []
    assert due.rows(now.astimezone(match.room.zone)) == [[now, timer.pk]]


def test_it_stores_what_the_orm_stores(match):
    fields = {"match": match, "move_number": 1, "kind": AWKWARD, "data": {"a": AWKWARD}}
    ours = prepared.insert(MatchEvent(**fields))
    theirs = MatchEvent.objects.create(**fields)
    stored = MatchEvent.objects.filter(audience__isnull=True).values("kind", "data", "match")
    assert stored.get(pk=ours.pk) == stored.get(pk=theirs.pk)
    with pytest.raises(IntegrityError), transaction.atomic():
        prepared.insert(MatchEvent(pk=ours.pk, **fields))


def test_an_update_takes_values_relations_and_expressions(match):
    player = Player.objects.create(telegram_id=1, name="Mina")
    by_code = Prepared(lambda code: Match.objects.filter(code=code))
    for step, host in ((1, player), (1, None), (5, player)):
        assert by_code.update(match.code, phase=F("phase") + step, host=host, options={"n": step})
        match.refresh_from_db()
        assert (match.host, match.options) == (host, {"n": step})
    assert match.phase == 7
    assert by_code.update("other", phase=0) == 0


def test_saving_writes_only_the_named_fields_of_a_row_that_exists(match):
    match.move_count = 9
    prepared.save(match, phase=3)
    assert match.phase == 3
    assert Match.objects.values_list("phase", "move_count").get() == (3, 0)
    Match.objects.all().delete()
    with pytest.raises(DatabaseError):
        prepared.save(match, phase=3)


def test_deleting_counts_its_rows_and_never_skips_a_cascade(match):
    for kind in ("deadline", "warning"):
        Timer.objects.create(match=match, kind=kind, due_at=timezone.now())
    of_kind = Prepared(lambda kind: Timer.objects.filter(kind=kind))
    assert [of_kind.delete("warning"), of_kind.delete("warning")] == [1, 0]
    assert Timer.objects.get().kind == "deadline"
    with pytest.raises(TypeError):
        prepared.by_pk(Match).delete(match.pk)


def test_a_constant_stays_text(match):
    rooms = Prepared(lambda pk: Room.objects.filter(title=AWKWARD, pk=pk))
    # Often enough for PostgreSQL to prepare it.
    assert [rooms.one(match.room_id) for _time in range(4)] == [match.room] * 4


def test_lists_of_any_length_can_be_arguments(match):
    for label in ("a", "b", AWKWARD):
        Seat.objects.create(match=match, label=label)
    seats = Prepared(lambda labels, pk: Seat.objects.filter(label__in=labels, match_id=pk))

    assert seats.update(["a", AWKWARD], match.pk, missed=2) == 2
    assert seats.update(["b"], match.pk, missed=3) == 1
    found = seats.all(["a", "b", "c", AWKWARD], match.pk)
    assert [seat.missed for seat in found] == [2, 3, 2]


@pytest.mark.parametrize("count", [0, 1, prepared.ROWS_AN_INSERT * 2 + 1])
def test_many_rows_are_inserted_in_order(match, count):
    now = timezone.now()
    prepared.insert_all(
        [Timer(match=match, kind="deadline", due_at=now, data={"n": n}) for n in range(count)]
    )
    assert [timer.data["n"] for timer in Timer.objects.order_by("pk")] == list(range(count))
