import pytest


def thorough(*values, **options):
    """One case of a parametrized test, which `make test` leaves to `make test-thorough`."""
    return pytest.param(*values, marks=pytest.mark.thorough, **options)
