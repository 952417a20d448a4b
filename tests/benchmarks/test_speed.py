"""The speed benchmark runs and checks its own work. What it measures is not judged here."""

import re
import subprocess
import sys

import pytest

from tools.cluster import ROOT

pytestmark = pytest.mark.server


def quick_run(measure):
    command = [sys.executable, "-m", "benchmarks.speed", measure, "--quick", "--database", "sqlite"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_a_quick_run_gives_a_figure_for_taps():
    assert quick_run("taps").count("× the baseline's") == 2


def test_a_quick_run_gives_figures_for_the_live_table():
    figures = quick_run("tables")
    assert re.search(r"another page \| p95 \d+ ms", figures)
    assert re.search(r"tables add \| -?\d+ MB", figures)
    assert len(re.findall(r"calls for a turn of 7.* \| [1-9]\d*, with", figures)) == 2


def test_a_quick_run_gives_figures_for_memory():
    figures = quick_run("growth")
    assert re.search(r"allocated blocks after 5 / 10 / 20 matches \| [1-9][\d,]+ / ", figures)
    assert re.search(r"In use from malloc.* \| [1-9]\d*\.\d / ", figures)
