import gc

import pytest

pytest_plugins = [
    "tests.support.fixtures",
    "tests.support.browser",
    "tests.support.catalogues",
    "tests.support.table",
    "tests.support.table_browser",
    "tests.support.write_guard",
]

# Imports, migrations and queries make many objects, and the default of 700 collects far too often.
gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Runs before `-m` has deselected anything."""
    for item in items:
        marks = {mark.name for mark in item.iter_markers()}
        if "secrecy" in marks and (later := marks & {"thorough", "browser", "server"}):
            raise pytest.UsageError(
                f"{item.nodeid} is a secrecy test, so it cannot be marked {later.pop()}."
            )


def pytest_collection_finish():
    gc.freeze()  # The modules live as long as the run, so no collection need look at them.
