import pytest
from django.core.cache import cache

from tests.support import panel


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()


@pytest.fixture
def site(world, settings):
    """The world, with a public address, and a panel that can ask its Telegram."""
    settings.SASIN_PUBLIC_URL = "http://127.0.0.1:8000"
    settings.TELEGRAM_API_URL = world.rig.url
    settings.TELEGRAM_BOT_TOKEN = world.telegram.token
    return world


@pytest.fixture
def owner(db):
    return panel.operator("owner", owner=True)


@pytest.fixture
def club(db):
    return panel.circle("Apple Club", ["Mina", "Joon", "서연", "Theo"])
