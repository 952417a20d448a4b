"""Oversized requests to a real `sasin run`, as a bot and as the playground."""

import re
import socket
from contextlib import suppress

import httpx
import pytest

from telegrambot.runtime.request_limits import MAX_BYTES
from tests.support.marks import thorough
from tests.support.processes import Machine

ROUTES = (
    "/admin/login/",
    "/replay/key/",
    "/telegram/webhook",
    "/healthz",
    "/metrics",
    "/play/",
    "/play/telegram/bot1:a/sendPhoto",
    "/static/nothing.css",
)


@pytest.fixture(
    scope="module",
    params=[{}, thorough({"TELEGRAM_BOT_TOKEN": ""})],
    ids=["bot", "playground"],
)
def server(request, tmp_path_factory):
    with Machine(tmp_path_factory.mktemp("limits")) as machine:
        process = machine.start("run", "--port", 0, **request.param)
        yield int(re.search(r"127\.0\.0\.1:(\d+)/admin/", process.output)[1])
        assert "Traceback" not in process.output


def status(port, start):
    """The answer to a request whose end never comes."""
    with socket.create_connection(("127.0.0.1", port), timeout=20) as client:
        with suppress(ConnectionError):
            client.sendall(start)
        return int(client.recv(100).split()[1])


def test_a_body_over_the_limit_is_refused_before_its_end_on_every_route(server):
    declared = b"Content-Length: 300000000\r\n\r\n"
    chunked = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n" % 300_000_000 + b"x" * (MAX_BYTES + 1)
    for route in ROUTES:
        for method in ("GET", "POST"):
            head = f"{method} {route} HTTP/1.1\r\nHost: localhost\r\n".encode()
            assert (status(server, head + declared), status(server, head + chunked)) == (413, 413)


def test_endless_headers_are_refused(server):
    for start in (b"GET /", b"GET /healthz HTTP/1.1\r\nCookie: "):
        assert status(server, start + b"x" * MAX_BYTES) == 400


def test_bodies_at_the_limit_reach_their_route_whole(server):
    address = f"http://127.0.0.1:{server}"
    with httpx.Client(base_url=address, trust_env=False, verify=False, timeout=60) as browser:
        token = browser.get("/admin/login/").cookies["csrftoken"]
        form = f"&csrfmiddlewaretoken={token}".rjust(MAX_BYTES, "x").encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        for content in (form, iter([form[:5], form[5:]])):
            assert browser.post("/admin/login/", content=content, headers=headers).is_success
