"""The speed benchmark runs and checks its own work. What it measures is not judged here."""

import subprocess
import sys

import pytest

from tools.cluster import ROOT


@pytest.mark.server
def test_a_quick_run_gives_a_figure_for_taps():
    command = [sys.executable, "-m", "benchmarks.speed", "taps", "--quick", "--database", "sqlite"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    assert run.returncode == 0, run.stderr
    assert run.stdout.count("× the baseline's") == 2
