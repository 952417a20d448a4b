import pytest

from telegrambot.loopback import is_loopback_url


@pytest.mark.parametrize("url", ["http://127.0.0.1:80/a", "https://localhost", "http://[::1]:9"])
def test_this_machine(url):
    assert is_loopback_url(url)


@pytest.mark.parametrize(
    "url",
    [
        "https://bot.invalid",
        "http://127.0.0.1.bot.invalid",
        "http://127.0.0.1@bot.invalid",
        "ftp://127.0.0.1",
        "http://127.0.0.1:port",
        "http://[",
    ],
)
def test_anything_else(url):
    assert not is_loopback_url(url)


def test_a_refused_webhook_is_not_set(api):
    assert "bad webhook" in api.refusal("setWebhook", url="not a URL")
    assert api("getWebhookInfo")["url"] == ""
