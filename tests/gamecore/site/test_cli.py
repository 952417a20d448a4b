import subprocess
import tomllib

import pytest

from tools.cluster import ROOT, SASIN, environment


@pytest.mark.parametrize("arguments", ["--version", "version", "run --version"])
def test_the_version_is_sasins_own_and_needs_no_settings_or_data(tmp_path, arguments):
    env = environment(tmp_path / "data", TELEGRAM_BOT_TOKEN="not a token")
    finished = subprocess.run([*SASIN, *arguments.split()], env=env, capture_output=True, text=True)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (finished.returncode, finished.stdout) == (0, f"{project['version']}\n")
    assert not any(tmp_path.iterdir())
