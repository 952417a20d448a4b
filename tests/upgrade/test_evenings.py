"""Evenings and seasons reach back over the matches that a release stored."""

from django.db.models import Count

from gamecore.models import Evening, Match, Timer
from gamecore.queries import evenings
from tests.upgrade.release import only_the_first


@only_the_first
def test_old_matches_make_closed_evenings_and_a_champion(opened, world):
    quick = Match.objects.filter(slow=False).alias(people=Count("results")).filter(people__gt=1)
    listed = [match for each in Evening.objects.all() for match in evenings.matches_of(each)]
    assert sorted(match.pk for match in listed) == sorted(match.pk for match in quick)
    assert len(listed) > Evening.objects.filter(closed=True).count() == Evening.objects.count()
    assert not Timer.objects.filter(kind="evening_over").exists()

    world.restart()
    finished = opened.group("finished")
    world.jump(40 * 86400)
    world.restart()
    world.say(finished.people[0], "/top", finished.chat)
    crowned = finished.chat.last.text.partition("역대 챔피언\n")[2].splitlines()[0]
    winners = Match.objects.filter(room__chat_id=finished.chat.id, results__won=True)
    assert any(name in crowned for name in winners.values_list("results__player__name", flat=True))
