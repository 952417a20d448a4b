"""The panel and the replay say which house rules apply, by name."""

import pytest

from gamecore.rules.deathnote import HOUSE_RULES, RULES
from tests.adminpanel.replay.stored import NAMES, cast, store, turn
from tests.support.panel import text

pytestmark = pytest.mark.django_db

NAMED = {
    "quiet_first_turn": ("Quiet first turn:", "조용한 첫 턴:"),
    "two_proofs": ("Two proofs:", "증거 두 번:"),
    "slow_second_note": ("Slow second note:", "느린 두 번째 노트:"),
    "confinement": ("Confinement:", "감금:"),
    "shinigami_eyes": ("Shinigami eyes:", "사신의 눈:"),
}


def named_on(response, *, korean=False):
    page = text(response)
    return {rule for rule, names in NAMED.items() if names[korean] in page}


def test_a_rooms_settings_name_every_house_rule(owner):
    room = store("deathnote", NAMES, [cast(6)]).room
    assert named_on(owner.get(f"/admin/rooms/{room.pk}/")) == set(HOUSE_RULES)


@pytest.mark.parametrize("preset", RULES.presets)
def test_a_match_and_its_public_replay_name_those_that_were_on(owner, client, preset):
    chosen = RULES.presets[preset]
    options = dict.fromkeys(HOUSE_RULES, False) | chosen | {"max_turns": 1}
    match = store("deathnote", NAMES, [cast(6), *turn(4)], options)
    page, address = owner.get(f"/admin/matches/{match.code}/"), f"/replay/{match.replay_key}/"
    assert named_on(page) == set(chosen)
    assert ("House rules" in text(page)) == bool(chosen)
    assert named_on(client.get(address, {"lang": "en"})) == set(chosen)
    assert named_on(client.get(address, {"lang": "ko"}), korean=True) == set(chosen)


def test_a_running_match_names_them_while_its_replay_is_closed(owner):
    match = store(
        "deathnote", NAMES, [cast(6), *turn(4)[:1]], {"confinement": True}, status="running"
    )
    assert named_on(owner.get(f"/admin/matches/{match.code}/")) == {"confinement"}
