"""Time zones as people name them: `Asia/Seoul`, `new york`, `서울`, `KST`, `UTC+9`."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from gamecore.timing.errors import Code, TimeError
from gamecore.timing.typed import tidy

# An abbreviation stands for its region, with daylight saving: people say EST in summer too.
_OTHER_NAMES = {
    "UTC": "gmt z 협정세계시",
    "Asia/Seoul": "kst korea korean southkorea busan incheon daegu jeju "
    "한국 대한민국 서울 부산 인천 대구 대전 광주 울산 제주 韓国 ソウル",
    "Asia/Tokyo": "jst osaka 일본 도쿄 동경 오사카 日本 東京 大阪 京都 名古屋 横浜 札幌 福岡 沖縄",
    "Asia/Shanghai": "china beijing 중국 베이징 북경 상하이 中国 北京 上海",
    "Asia/Hong_Kong": "hkt 홍콩 香港",
    "Asia/Taipei": "taiwan 대만 타이베이 台湾 台北",
    "Asia/Singapore": "sgt 싱가포르 シンガポール",
    "Asia/Bangkok": "thailand 태국 방콕 タイ バンコク",
    "Asia/Ho_Chi_Minh": "vietnam hanoi saigon 베트남 하노이 호찌민 호치민",
    "Asia/Manila": "philippines 필리핀 마닐라",
    "Asia/Jakarta": "자카르타",
    "Asia/Kolkata": "india delhi newdelhi mumbai bengaluru bangalore 인도 뉴델리 インド",
    "Asia/Dubai": "두바이",
    "Australia/Sydney": "aest aedt canberra 시드니 シドニー",
    "Australia/Melbourne": "멜버른",
    "Pacific/Auckland": "nzst nzdt newzealand wellington 뉴질랜드 오클랜드",
    "Europe/London": "bst uk england 영국 런던 イギリス ロンドン",
    "Europe/Paris": "france 프랑스 파리 フランス パリ",
    "Europe/Berlin": "cet cest germany munich frankfurt 독일 베를린 프랑크푸르트 ドイツ ベルリン",
    "Europe/Moscow": "msk 모스크바",
    "America/New_York": "et est edt eastern nyc boston washingtondc atlanta miami 뉴욕 보스턴 "
    "ニューヨーク",
    "America/Chicago": "ct cdt central dallas houston austin 시카고 シカゴ",
    "America/Denver": "mt mst mdt mountain 덴버 デンバー",
    "America/Los_Angeles": "pt pst pdt pacific la sf sanfrancisco seattle california "
    "엘에이 로스앤젤레스 샌프란시스코 시애틀 ロサンゼルス サンフランシスコ",
    "America/Toronto": "토론토",
    "America/Vancouver": "밴쿠버",
    "America/Sao_Paulo": "상파울루",
    "Pacific/Honolulu": "hawaii 하와이 ハワイ",
}
_US_ZONES = ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles")
_SHARED_NAMES = {
    "cst": ("America/Chicago", "Asia/Shanghai"),
    "ist": ("Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"),
    **dict.fromkeys(("us", "usa", "미국", "アメリカ"), _US_ZONES),
    **dict.fromkeys(
        ("australia", "호주", "オーストラリア"),
        ("Australia/Sydney", "Australia/Brisbane", "Australia/Adelaide", "Australia/Perth"),
    ),
}
# The database has fixed zones for whole hours only; these places keep their offset all year.
_ODD_OFFSETS = {
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+9:30": "Australia/Darwin",
}
_OFFSET = re.compile(r"(?:utc|gmt)?([-+])([0-9]{1,2})(?::?([0-9]{2}))?")
_FIXED_ZONE = re.compile(r"Etc/GMT([-+])([1-9][0-9]?)")
_THE_WORD_TIME = re.compile(r" ?(?:(?:standard )?time|표준시|시간대?|標準時|時間)$")


def parse_zone(text: str, *, as_typed: bool = False) -> ZoneInfo:
    """`UTC+5:30` gives India's zone. `as_typed` keeps the offset as its key, for `stored_zone`."""
    name = _THE_WORD_TIME.sub("", tidy(text).replace("−", "-"))
    if offset := _OFFSET.fullmatch(name.replace(" ", "")):
        name = _zone_at(offset[1], int(offset[2]), offset[3] or "00")
        if as_typed and name in _ODD_OFFSETS.values():
            return stored_zone(f"UTC{offset[1]}{int(offset[2])}:{offset[3]}")
    if name in _SHARED_NAMES:
        raise TimeError(Code.AMBIGUOUS_ZONE, zones=_SHARED_NAMES[name])
    key = _key(name)
    if key not in _zones():
        raise TimeError(Code.UNKNOWN_ZONE)
    return ZoneInfo(_zones()[key])


@cache
def stored_zone(key: str) -> ZoneInfo:
    """The zone with this key, which may be an offset that the database has no name for."""
    if place := _ODD_OFFSETS.get(key.removeprefix("UTC")):
        with files("tzdata").joinpath(f"zoneinfo/{place}").open("rb") as rules:
            return ZoneInfo.from_file(rules, key=key)
    return ZoneInfo(key)


def zone_label(zone: ZoneInfo | str) -> str:
    """What people are shown for a zone or its key: `Asia/Seoul`, or `UTC+9` for `Etc/GMT-9`."""
    if fixed := _FIXED_ZONE.fullmatch(str(zone)):
        return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}"
    return str(zone)


def _zone_at(sign: str, hours: int, minutes: str) -> str:
    if minutes != "00":
        return _ODD_OFFSETS.get(f"{sign}{hours}:{minutes}", "")
    # These names count hours west of Greenwich, so Seoul's offset is Etc/GMT-9.
    return f"Etc/GMT{'-' if sign == '+' else '+'}{hours}" if hours else "UTC"


def _key(name: str) -> str:
    return re.sub(r"[-_. '\u0300-\u036f]", "", unicodedata.normalize("NFD", name.lower()))


@cache
def _zones() -> dict[str, str]:
    """Every known name's zone. Only these reach ZoneInfo, which treats its argument as a path."""
    database = files("tzdata")
    table = (database / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    places = [row.split("\t")[2] for row in table if not row.startswith("#")]
    every = set((database / "zones").read_text("utf-8").split()) - {"Factory"}
    return {
        **{_key(zone): zone for zone in sorted(every)},
        **{_key(zone.rpartition("/")[2]): zone for zone in places},
        **{_key(name): zone for zone, names in _OTHER_NAMES.items() for name in names.split()},
    }
