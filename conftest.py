import pytest

pytest_plugins = ["tests.support.fixtures", "tests.support.browser", "tests.support.write_guard"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """An end-to-end test's first case is in `make test`, and its others in `make test-all`."""
    seen = set()
    for item in items:
        if "world" in item.fixturenames:
            if item.function in seen:
                item.add_marker("thorough")
            seen.add(item.function)
