"""Gives a benchmark a Sasin of its own, apart from the developer's token and data."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django

from tools.cluster import environment


@contextmanager
def scratch_sasin(**settings: str) -> Iterator[tuple[Path, dict[str, str]]]:
    """Sets Django up. Gives a scratch folder, and the environment for other processes."""
    with tempfile.TemporaryDirectory(prefix="sasin-benchmark-") as folder:
        env = environment(Path(folder) / "data", **settings)
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed Sasin has its bytecode.
        os.environ.clear()
        os.environ.update(env, DJANGO_SETTINGS_MODULE="gamecore.site.settings")
        django.setup()
        yield Path(folder), env
