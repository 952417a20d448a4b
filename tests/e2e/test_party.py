"""`sasin party` as a real process. Loopback stands in for the Wi-Fi."""

import re
from unittest.mock import MagicMock

import httpx
import pytest
from django.core.management import CommandError

from telegrambot.emulator import Telegram
from telegrambot.operations import wifi
from tests.support.processes import Machine
from tests.support.table import init_data

PARTY = ("party", "--address", "127.0.0.1", "--port", 0, "--playground-port", 0)


def links(process):
    process.wait_for_output("Admin")
    return dict(re.findall(r"(Big screen|Phones|Playground) +(\S+)", process.output))


def first_page(client, address, authorization):
    with client.stream("GET", f"{address}stream", headers={"Authorization": authorization}) as sent:
        assert sent.status_code == 200
        return "\n".join(iter(sent.iter_lines().__next__, ""))


def test_phones_reach_only_the_table_and_keep_their_seats_through_a_kill(tmp_path):
    with Machine(tmp_path) as machine, httpx.Client(trust_env=False, timeout=60) as client:
        process = machine.start(*PARTY, TELEGRAM_BOT_TOKEN="")
        given = links(process)
        site = given["Phones"].partition("/table/")[0]
        for path in ("", "play/", "play/telegram/", "admin/", "metrics", "healthz", "static/"):
            assert client.get(f"{site}/{path}").status_code == 404
        assert client.get(given["Playground"]).status_code == 200
        telegram = Telegram()
        signed = {"Authorization": f"tma {init_data(telegram.token, telegram.add_user('Mina'))}"}
        local = given["Playground"].removesuffix("/play/")
        for address, status in ((local, 403), (site, 401)):
            assert (
                client.get(f"{address}/table/AAAAAA/stream", headers=signed).status_code == status
            )

        token = client.post(f"{given['Phones']}act", json={"tap": "guest:enter:Ann"}).json()[
            "token"
        ]
        process.restart()
        given = links(process)
        assert "data-inside" in first_page(client, given["Phones"], f"guest {token}")
        screen, _hash, key = given["Big screen"].partition("#screen=")
        shown = first_page(client, screen, f"screen {key}")
        assert "Ann" in shown
        assert given["Phones"] in shown
        assert process.stop() == 0
        assert token not in process.log.read_text()
        assert process.output.count(key) == 1


@pytest.mark.parametrize(
    ("found", "refusal"),
    [(("192.168.0.7", 1), None), (("93.184.216.34", 1), "whole internet"), (OSError, "no network")],
)
def test_only_a_private_address_is_chosen_unasked(monkeypatch, found, refusal):
    sockets = MagicMock()
    sockets.socket().__enter__().getsockname.side_effect = [found]
    monkeypatch.setattr(wifi, "socket", sockets)
    if refusal is None:
        assert str(wifi.own_address()) == "192.168.0.7"
    else:
        with pytest.raises(CommandError, match=refusal):
            wifi.own_address()
