"""The address at which phones on the same network reach this computer."""

import socket
from ipaddress import IPv4Address

from django.core.management import CommandError

# Reserved for examples. Connecting a UDP socket only picks a route, and sends nothing.
_ANYWHERE = ("192.0.2.1", 9)
_NAME_IT = "Join a Wi-Fi, or name this computer's address on it with --address."


def own_address() -> IPv4Address:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ANYWHERE)
            address = IPv4Address(probe.getsockname()[0])
    except OSError:
        raise CommandError(f"This computer is on no network. {_NAME_IT}") from None
    if address.is_global:
        raise CommandError(f"The whole internet could reach {address}. {_NAME_IT}")
    return address
