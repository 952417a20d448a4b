"""Guests and big screens, as their browsers reach the `tables` fixture."""

import re
from urllib.parse import quote

from gamecore.actions.community import parties
from gamecore.actions.hosting import invitations
from tests.support.live_table import SITE


def knock(tables, key, name, language="en"):
    """The response to a newcomer's name."""
    tap = {"tap": f"guest:enter:{quote(name, safe='')}"}
    response = tables.request(
        "POST", f"join/{key}/act", json=tap, headers={"Accept-Language": language}
    )
    tables.world.settle()
    return response


def come(tables, name, language="en", key=None):
    """A new guest's page, by the newest match's invitation."""
    key = key or invitations.key_of(tables.world.match())
    token = knock(tables, key, name, language).json()["token"]
    return tables.open(f"guest {token}", f"join/{key}")


def reload(tables, page):
    page.close()
    return tables.open(page.authorization, page.code)


def invite(world, tables, settings, game="deathnote", people=1):
    """A group's lobby that is open to guests. Returns its people and the host's page."""
    settings.SASIN_PUBLIC_URL = SITE
    group, users = world.friends(people)
    world.lobby(group, users, f"/new {game}")
    host = tables.open(users[0])
    assert host.press("Invite guests").status_code == 200
    return users, host


def admit(tables, host, name):
    guest = come(tables, name)
    assert host.press("Admit").status_code == 200
    return guest


def party(tables, *names):
    """The big screen and the guests' pages of a room with no chat. The first is the host."""
    screen = tables.open(f"screen {parties.start('Party', 'en')}", "screen")
    host = come(tables, names[0])
    return screen, host, *(admit(tables, host, name) for name in names[1:])


def begin(world, host, computers):
    code = world.match().code
    for tap in (f"bots:{code}:{computers}", f"begin:{code}"):
        assert host.post(tap).status_code == 200
    return code


def big_screen(tables, page):
    """Opened by the link that this page's menu gives."""
    if "#screen=" not in page.html:
        assert page.press("Get the link").status_code == 200
    key = re.search(r"#screen=([\w-]+)", page.html)[1]
    return tables.open(f"screen {key}", "screen")
