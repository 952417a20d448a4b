import asyncio

import pytest
from telegram.error import NetworkError, TimedOut

from telegrambot.client.bot import make_bot

TOKEN = "123:secret"
ME = b'{"ok": true, "result": {"id": 123, "is_bot": true, "first_name": "Sasin"}}'
ANSWER = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(ME), ME)


def ask(reply, address=lambda local: local):
    """Asks a server that gives `reply`, or nothing. Returns the request line that it got."""
    requests = []

    async def serve(reader, writer):
        requests.append((await reader.readuntil(b"\r\n\r\n")).decode().splitlines()[0])
        if reply is None:
            await reader.read()
        else:
            writer.write(reply)
        writer.close()

    async def scenario():
        async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
            local = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            bot = make_bot(TOKEN, address(local), read_timeout=0.05 if reply is None else 30)
            async with bot.request:
                await bot.get_me()

    asyncio.run(scenario())
    return requests[0]


@pytest.mark.secrecy
@pytest.mark.parametrize(
    ("reply", "kind"), [(None, TimedOut), (b"", NetworkError), (b"nonsense\r\n\r\n", NetworkError)]
)
def test_a_broken_server_gives_an_error_without_the_token(reply, kind):
    with pytest.raises(kind) as raised:
        ask(reply)
    assert TOKEN not in str(raised.value) and raised.value.__cause__ is None


def test_calls_go_through_the_proxy_of_the_environment(monkeypatch):
    def behind_proxy(local):
        monkeypatch.setenv("http_proxy", local)
        monkeypatch.setenv("no_proxy", "example.invalid")
        return "http://telegram.invalid"

    assert ask(ANSWER, behind_proxy) == f"POST http://telegram.invalid/bot{TOKEN}/getMe HTTP/1.1"


def test_a_server_on_this_machine_is_called_directly(monkeypatch):
    def with_proxy(local):
        monkeypatch.setenv("http_proxy", local)
        monkeypatch.setenv("no_proxy", "example.invalid")
        return local

    assert ask(ANSWER, with_proxy) == f"POST /bot{TOKEN}/getMe HTTP/1.1"
