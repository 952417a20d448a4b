"""Browsers that are signed in to the panel, and what they read there."""

import html
import re
from datetime import timedelta
from html.parser import HTMLParser
from random import Random
from urllib.parse import urlsplit

from django.contrib.auth.models import Permission, User
from django.test import Client
from django.utils import timezone

from adminpanel.demo import tournament
from adminpanel.demo.circles import Circle
from adminpanel.demo.sitting import Sitting
from adminpanel.models import Operator
from gamecore.actions import evenings, standings
from gamecore.models import Player, Room

PASSWORD = "an apple a day, Ryuk"


def account(name="ryuk", *powers, owner=False, telegram_id=None):
    user = User.objects.create_user(name, password=PASSWORD, is_superuser=owner)
    user.user_permissions.set(Permission.objects.filter(codename__in=powers))
    Operator.objects.create(user=user, telegram_id=telegram_id)
    return user


def operator(*arguments, **options):
    client = Client()
    client.force_login(account(*arguments, **options))
    return client


def link_of(user):
    return urlsplit(user.last.buttons[0].url).path


def group_admin(world, group, user):
    world.say(user, "/panel", group)
    client = Client()
    assert client.post(link_of(user)).status_code == 302
    return client


def text(response):
    main = response.content.decode().partition("<main")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", f"<{main}")).split())


def submit(client, path, **fields):
    """The text of the page that follows."""
    return text(client.post(path, fields, follow=True))


def circle(title, names):
    room = Room.objects.create(chat_id=-7_000_000 - Room.objects.count(), title=title)
    first = 7_000_000 + Player.objects.count()
    people = [Player.objects.create(telegram_id=first + n, name=x) for n, x in enumerate(names)]
    return Circle(room, people)


def evening_with_a_tournament(friends, seed=0):
    """A match of Death Note and then a tournament. It takes six friends or more."""
    Player.objects.filter(pk__in=[person.pk for person in friends.people]).update(reachable=True)
    first = played(friends, at=timezone.now() - timedelta(hours=5), seed=seed)
    tables = tournament.play(friends, first.ended_at, Random(seed))
    standings.rebuild(friends.room)
    evenings.store_past(friends.room, [first, *tables])
    return friends.room.evenings.latest("pk"), friends.room.tournaments.latest("pk")


def played(friends, game="deathnote", *, at=None, seed=0):
    """A finished match of four people or more, in which nobody walked out."""
    for attempt in range(seed * 1000, seed * 1000 + 1000):
        sitting = Sitting(friends, game, at or timezone.now(), Random(attempt))
        if sum(seat.by_person for seat in sitting.table.seats) < 4:
            continue
        sitting.play()
        if sitting.table.match.ending and not any(seat.absence for seat in sitting.table.seats):
            match = sitting.table.store()
            standings.rebuild(friends.room)
            return match
    raise AssertionError("No such match was played")


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._select = [], None

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "form":
            self.forms.append(([found.get("action", "")], {}))
        elif tag == "button" and "formaction" in found:
            self.forms[-1][0].append(found["formaction"])
        elif tag == "select":
            self._select = found.get("name")
        elif tag == "option" and "selected" in found:
            self.forms[-1][1][self._select] = found["value"]
        elif tag == "input" and found.get("type") != "checkbox":
            self.forms[-1][1][found["name"]] = found.get("value") or ""
        elif tag == "input" and "checked" in found:
            self.forms[-1][1][found["name"]] = "on"


def form_on(client, path, action=""):
    """The fields that a browser would send from that page's form, if nothing were typed."""
    parser = _Forms()
    parser.feed(client.get(path).text)
    return next(fields for actions, fields in parser.forms if action in actions)
