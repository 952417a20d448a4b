import pytest

from gamecore.timing.errors import TimeError
from gamecore.timing.zones import parse_zone

NAMES = {
    "Asia/Seoul": ["Asia/Seoul", " asia / SEOUL ", "seoul", "서울", "KST", "한국 시간", "Korea"],
    "America/New_York": ["new york", "america/new_york", "뉴욕", "EST", "Eastern Time"],
    "America/Sao_Paulo": ["São Paulo"],
    "America/Argentina/Buenos_Aires": ["buenos aires"],
    "Australia/Sydney": ["시드니"],
    "Etc/GMT-9": ["UTC+9", "gmt + 09:00", "+0900", "etc/gmt-9"],
    "Etc/GMT+5": ["UTC-5", "UTC−5"],
    "Asia/Kolkata": ["UTC+5:30", "India"],
    "UTC": ["utc", "GMT", "UTC+0"],
}


@pytest.mark.parametrize(
    ("text", "key"), [(text, key) for key, texts in NAMES.items() for text in texts]
)
def test_zones_as_people_name_them(text, key):
    assert parse_zone(text).key == key


@pytest.mark.parametrize("text", ["", "Narnia", "Asia", "../UTC", "zone.tab", "UTC+15", "+9:10"])
def test_anything_else_is_unknown(text):
    with pytest.raises(TimeError) as refusal:
        parse_zone(text)
    assert refusal.value.code == "unknown_zone"


@pytest.mark.parametrize("text", ["CST", "ist", "미국", "호주"])
def test_a_shared_name_lists_zones_that_can_be_typed(text):
    with pytest.raises(TimeError) as refusal:
        parse_zone(text)
    zones = refusal.value.params["zones"]
    assert len(zones) > 1
    assert tuple(parse_zone(zone).key for zone in zones) == zones
