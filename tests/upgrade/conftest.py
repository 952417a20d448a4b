import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connection

from tests.upgrade.release import FOLDERS, Release, copy_sqlite, forms


@pytest.fixture(params=forms(FOLDERS))
def opened(request, world, settings, tmp_path):
    """A release's data in today's tables, before the bot starts."""
    folder, form = request.param
    settings.SASIN_DATA_DIR, settings.SASIN_PLAYGROUND = tmp_path, False
    settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL = world.telegram.token, world.rig.url
    file, spare = connection.settings_dict["NAME"], tmp_path / "spare.sqlite3"
    if form == "sqlite":
        # A migration that fails must not leave the old tables to the tests that follow.
        copy_sqlite(file, spare)
        request.addfinalizer(lambda: copy_sqlite(spare, file))
    request.addfinalizer(ContentType.objects.clear_cache)
    release = Release(folder, world, settings)
    release.open(form)
    return release


@pytest.fixture
def release(opened, world):
    """With the bot running on it."""
    world.restart()
    return opened
