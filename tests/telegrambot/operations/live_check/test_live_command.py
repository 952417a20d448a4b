"""`sasin doctor --live` as a process of its own."""

import signal
import subprocess
from functools import partial

import pytest

from tests.support.live_check import Operator
from tests.support.processes import Machine
from tools.cluster import PATIENCE_SECONDS, SASIN

pytestmark = pytest.mark.thorough


@pytest.fixture
def machine(tmp_path):
    with Machine(tmp_path) as machine:
        yield machine


def answer_until(words, process, operator):
    shown = b""
    while byte := process.stderr.read(1):
        if (shown := shown + byte).endswith(b"\n> "):
            if words in shown.decode():
                return
            if (typed := operator.answer(shown.decode())) is not None:
                process.stdin.write(f"{typed}\n".encode())
            shown = b""
    raise AssertionError(shown.decode())


@pytest.mark.parametrize(("ending", "status"), [("Ctrl-C", 130), ("the input ended", 1)])
def test_stopping_half_way_prints_the_report_and_cleans_up(machine, ending, status):
    operator = Operator(machine.telegram)
    operator.instead = {"second line hidden": "n"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*SASIN, "doctor", "--live"]
    # A suite that was started in the background ignores SIGINT, and a child would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, env=machine.env, bufsize=0, preexec_fn=listen, **pipes
    ) as process:
        answer_until("three colours", process, operator)
        assert operator.user.bot_messages
        if ending == "Ctrl-C":
            process.send_signal(signal.SIGINT)
        else:
            process.stdin.close()
        assert process.wait(PATIENCE_SECONDS) == status
        report, said = process.stdout.read().decode(), process.stderr.read().decode()

    assert "DIFFERS  A spoiler hides text" in report
    assert "skipped  A muted bot" in report
    assert report.endswith(f"Stopped early: {ending}.\n")
    assert "Traceback" not in said
    assert operator.user.bot_messages == []
    assert list((machine.folder / "data").glob("*.sqlite3")) == []


def test_it_notices_a_sasin_that_runs_on_another_data_folder(machine):
    machine.start("run", "--port", 0)
    machine.telegram.wait_for(lambda: machine.telegram.calls("getUpdates"), PATIENCE_SECONDS)
    refused = machine.sasin("doctor", "--live", SASIN_DATA_DIR=str(machine.folder / "other"))
    assert (refused.returncode, refused.stdout) == (1, "")
    (line,) = refused.stderr.splitlines()
    assert "running with this token" in line
