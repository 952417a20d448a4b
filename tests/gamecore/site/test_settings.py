import json
import logging
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from gamecore.site import environment, logs
from tests.support.processes import Machine

TOKEN = "123456789:" + "AAbb-_" * 6

BEHIND_A_PROXY = """
from django.core.management import call_command
from django.test import Client
call_command("check", "--deploy", "--fail-level", "WARNING")
browser = Client(headers={"host": "sasin.example.com"})
assert browser.get("/admin/")["Location"] == "https://sasin.example.com/admin/"
page = browser.get("/admin/login/", headers={"x-forwarded-proto": "https"})
assert page.status_code == 200 and page.cookies["csrftoken"]["secure"]
assert "max-age=31536000" in page["Strict-Transport-Security"]
"""


def test_an_https_address_gives_production_settings(tmp_path):
    with Machine(tmp_path) as machine:
        finished = machine.sasin(
            "shell", "-c", BEHIND_A_PROXY, SASIN_PUBLIC_URL="https://sasin.example.com"
        )
    assert finished.returncode == 0, finished.stderr
    assert "no issues (0 silenced)" in finished.stdout


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("TELEGRAM_BOT_TOKEN", "secret words", environment.bot_token),
        ("CELERY_BROKER_URL", "secret@localhost", environment.broker_url),
        ("SASIN_PUBLIC_URL", "sasin.example.com", environment.public_url),
        ("SASIN_PUBLIC_URL", "https://example.com/sasin", environment.public_url),
        ("SASIN_PUBLIC_URL", "https://example.com:port", environment.public_url),
        ("DATABASE_URL", "mysql://me:secret@localhost/x", lambda: environment.database("")),
        ("SASIN_LOG_FORMAT", "xml", lambda: environment.choice("SASIN_LOG_FORMAT", "text", "json")),
        *(
            ("SASIN_BACKUP_KEEP", bad, lambda: environment.number("SASIN_BACKUP_KEEP", 7, most=9))
            for bad in ("0", "off", "-1", "10", "1.5", "7d", "²")
        ),
        ("SASIN_BACKUP_DIR", "s3://secret", lambda: environment.folder("SASIN_BACKUP_DIR", "")),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refused:
        read()
    assert "secret" not in str(refused.value)


@pytest.mark.secrecy
def test_no_log_format_lets_a_token_through():
    try:
        raise ValueError(f"/bot{TOKEN.replace(':', '%3A')}/getMe")
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 1, "A\n%s", (TOKEN,), sys.exc_info())
    text, line = logs.TextFormatter().format(record), logs.JsonFormatter().format(record)

    assert "AAbb" not in text + line
    assert "\n" not in line
    assert json.loads(line)["message"] == "A\n<token>"
    assert "/bot<token>/getMe" in json.loads(line)["exception"]
