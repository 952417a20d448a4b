"""How much one person and one address may ask of the table. Each web process counts for itself."""

import ipaddress

from starlette.requests import Request

from gamecore.refusal import Refusal
from telegrambot.inbound.flood import RateLimit
from telegrambot.web.identity import Visitor

MAX_BODY_BYTES = 4096
STREAMS_A_PERSON = 6
# Friends round one table share an address, and so do a mobile network's customers.
STREAMS_AN_ADDRESS = 100
STREAMS_A_PROCESS = 4000


class RequestLimits:
    def __init__(self) -> None:
        self._by_address = RateLimit(burst=300, interval=0.02)
        self._files_by_address = RateLimit(burst=1500, interval=0.01)
        self._by_person = RateLimit(burst=40, interval=0.25)
        self._look_ups = RateLimit(burst=10, interval=3)
        self._new_guests = RateLimit(burst=30, interval=20)

    def count_file(self, address: str) -> None:
        _count(self._files_by_address, address)

    def count_address(self, address: str) -> None:
        _count(self._by_address, address)

    def count_new_guest(self, address: str) -> None:
        if not self._new_guests.admits(address):
            raise Refusal("table.too_many_guests")

    def count_person(self, visitor: Visitor) -> None:
        _count(self._by_person, visitor.key)

    def count_look_up(self, visitor: Visitor) -> None:
        _count(self._look_ups, visitor.key)


def address_of(request: Request) -> str:
    """Behind a trusted proxy it is the client's. An IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _count(limit: RateLimit, key: str) -> None:
    if not limit.admits(key):
        raise Refusal("table.too_fast")
