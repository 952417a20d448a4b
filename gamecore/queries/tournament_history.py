"""Lists of tournaments, read in a fixed number of queries."""

from django.db.models import F, Prefetch, QuerySet

from gamecore.models import FINAL_TABLE, Entrant, Evening, Match, Tournament

_IN_ORDER = Entrant.objects.select_related("player").order_by(F("place").asc(nulls_last=True), "pk")


def for_listing(found: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Newest first, each with its entrants `in_order`, and its `voided_final` if it has one."""
    voided_final = Match.objects.filter(table_number=FINAL_TABLE, voided=True).only("tournament")
    return (
        found.select_related("room")
        .prefetch_related(
            Prefetch("entrants", _IN_ORDER, to_attr="in_order"),
            Prefetch("matches", voided_final, to_attr="voided_final"),
        )
        .order_by("-pk")
    )


def of_evening(evening: Evening) -> QuerySet[Tournament]:
    played = Match.objects.filter(in_evening__evening=evening).values("tournament")
    return for_listing(Tournament.objects.filter(pk__in=played))
