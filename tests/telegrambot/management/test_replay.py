"""`sasin replay`. None of these tests may touch the database."""

import json
import subprocess
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tools.cluster import SASIN, environment

RULES_TESTS = Path(__file__).parents[2] / "gamecore" / "rules"
RECORDS = sorted(path for path in RULES_TESTS.rglob("*.json") if ".report" not in path.name)
ARREST = next(path for path in RECORDS if "block-then-arrest" in path.name)


def test_each_record_gives_its_report(capsys):
    call_command("replay", *RECORDS, json=True)
    reports = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(reports) == 7
    assert reports == [json.loads(p.with_suffix(".report.json").read_text()) for p in RECORDS]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("en", "도윤(Near) arrested 민준(Kira)."), ("ko", "도윤(니아)이 민준(키라)을 검거했다.")],
)
def test_it_tells_the_story(capsys, language, sentence):
    call_command("replay", *RECORDS, language=language)
    assert sentence in capsys.readouterr().out


def test_a_record_may_stop_after_any_move(tmp_path, capsys):
    records = [json.loads(path.read_text()) for path in RECORDS]
    cut = [r | {"moves": r["moves"][:n]} for r in records for n in range(len(r["moves"]))]
    file = tmp_path / "cut.jsonl"
    file.write_text("\n".join(map(json.dumps, cut)))
    call_command("replay", file)
    assert capsys.readouterr().out.count("The record stops before the end.") == len(cut)


def test_an_illegal_move_names_the_file_the_move_and_the_reason(tmp_path):
    record = json.loads(ARREST.read_text())
    record["moves"][2]["seat"] = 1
    file = tmp_path / "bad.json"
    file.write_text(json.dumps(record))
    with pytest.raises(CommandError, match=r"bad\.json.*move 3.*cannot do that") as caught:
        call_command("replay", file)
    assert caught.value.returncode == 1


@pytest.mark.thorough
def test_a_terminal_without_emoji_still_gets_the_story(tmp_path):
    korean_windows = environment(tmp_path, PYTHONIOENCODING="cp949")
    story = subprocess.check_output([*SASIN, "replay", ARREST], env=korean_windows)
    assert "도윤(Near) arrested" in story.decode("cp949")


def test_a_name_cannot_steer_the_terminal(tmp_path, capsys):
    record = json.loads(ARREST.read_text())
    record["seats"][0]["name"] = "\x1b[2J<b>&\ud800"
    file = tmp_path / "names.json"
    file.write_text(json.dumps(record))
    call_command("replay", file)
    out = capsys.readouterr().out
    assert "[2J<b>&(Kira)" in out and "\x1b" not in out
