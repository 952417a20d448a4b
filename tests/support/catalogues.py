"""An operator's catalogues, in a data folder of the test's own."""

import polib
import pytest

from gamecore.site import locale_folder


def entries(wordings):
    """As somebody types them: no header. A tuple is a plural, with a list of its forms."""
    return "\n".join(
        str(
            polib.POEntry(
                msgid=english[0], msgid_plural=english[1], msgstr_plural=dict(enumerate(own))
            )
            if isinstance(english, tuple)
            else polib.POEntry(msgid=english, msgstr=own)
        )
        for english, own in wordings.items()
    )


@pytest.fixture
def drop_in(settings, tmp_path):
    """Writes a file under locale/, and lists the languages as a start of Sasin does."""

    def write(name, content):
        content = entries(content) if isinstance(content, dict) else content
        path = tmp_path / "locale" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        settings.SASIN_DATA_DIR = tmp_path
        settings.LANGUAGES = locale_folder.with_added(settings.SHIPPED_LANGUAGES, tmp_path)
        return path

    return write
