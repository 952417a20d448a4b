"""The drill itself, on a few matches."""

import pkgutil
from collections import Counter

import pytest

from gamecore.actions import timer_handlers
from tools.drill import __main__ as command
from tools.drill.checks import Verdict
from tools.drill.run import TIMER_LOGGER, Report, drill
from tools.drill.safeguards import SAFEGUARDS


@pytest.mark.server
@pytest.mark.timeout(900)
def test_a_small_drill_passes(tmp_path):
    report = drill(12, 1, tmp_path)

    assert not report.failed, "\n".join(command.describe(report))
    for part in ("web", "poller", "sender", "worker", "beat"):
        assert report.injected[f"SIGKILL {part}"]
    assert len(report.played) == 9 and all(report.played.values()), report.played
    assert all(verdict.examined for verdict in report.verdicts if verdict.unit != "errors")


@pytest.mark.server
@pytest.mark.timeout(900)
def test_the_drill_fails_without_the_check_for_repeated_updates(tmp_path):
    assert "no move was applied twice" in drill(12, 1, tmp_path, without="repeat-check").failed


@pytest.mark.parametrize("name", SAFEGUARDS)
def test_each_safeguard_names_a_function_of_the_product(name):
    target, _replacement = SAFEGUARDS[name]
    assert callable(pkgutil.resolve_name(target))


def test_the_drill_watches_the_logger_of_failed_timers():
    assert timer_handlers.logger.name == TIMER_LOGGER


@pytest.mark.parametrize(("problems", "status"), [([], 0), (["BCDFGH is stuck"], 1)])
def test_a_problem_is_printed_and_fails_the_command(
    problems, status, monkeypatch, capsys, tmp_path
):
    report = Report(Counter({"429": 3}), [Verdict("every match ended", 2, "matches", problems)], 1)
    monkeypatch.setattr(command, "drill", lambda *arguments, **options: report)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    assert command.main([]) == status
    assert ("BCDFGH is stuck" in capsys.readouterr().out) is bool(problems)
    assert any(tmp_path.iterdir()) is bool(problems)  # The logs.
