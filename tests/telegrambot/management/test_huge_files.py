"""`replay` and `restore` as real commands with 1 GB of memory, on files and pipes of any size."""

import gzip
import io
import json
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from telegrambot.operations.backups import saving
from tests.support.marks import thorough
from tools.cluster import PATIENCE_SECONDS, SASIN, environment

MB = 2**20
EXAMPLE = Path(__file__).parents[2] / "gamecore/rules/phantom/records/phantom-2-players.json"
CAPPED = ("sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh", *SASIN)
NESTED = b"[" * 400 + b"]" * 400 + b","


@pytest.fixture
def start(tmp_path):
    def start(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*CAPPED, *arguments], env=environment(tmp_path), **pipes)

    return start


@pytest.fixture
def backup(transactional_db):
    saving.save(file := io.BytesIO())
    return file.getvalue()


def refusal(process):
    _output, errors = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 1
    (line,) = errors.decode().splitlines()
    return line


@pytest.mark.parametrize(
    ("opening", "piece", "cause"),
    [
        thorough(b"[", b"{},", "must be a JSON object"),
        thorough(b'{"moves":[', b"{},", "at most 8,000,000 characters"),
        thorough('{"🍎":['.encode(), NESTED, "at most 8,000,000 characters"),
        (b'{"game":"', b"x", "at most 8,000,000 characters"),
        thorough(b'{"format":', b"9", "too many digits"),
        thorough(b"", b'{"a":', "nested too deeply"),
        thorough(b"", b"\n", "blanks"),
    ],
    ids=["list", "objects", "lists", "string", "number", "depth", "blanks"],
)
def test_replay_refuses_45_mb_in_one_line(start, tmp_path, opening, piece, cause):
    (file := tmp_path / "huge.json").write_bytes(opening + piece * (45 * MB // len(piece)))
    assert cause in refusal(start("replay", file))


@pytest.mark.parametrize(
    ("lines_kept", "unpacked", "cause"),
    [
        (0, lambda row: b"[" + b"{}," * 15 * MB, "line 1 is over 8 MiB"),
        thorough(2, lambda row: b"[" + NESTED * 10_000 + b"0]\n", "lists and objects"),
        thorough(2, lambda row: b"[" * 100_000, "nested too deeply"),
        thorough(2, lambda row: b"[" + b"9" * MB + b"]\n", "line 3 is not readable"),
        thorough(2, lambda row: row(0) * MB, "unpacks to far more"),
        thorough(2, lambda row: row("x" * MB) * 40, "unpacks to far more"),
    ],
    ids=["list", "lists", "depth", "number", "short rows", "long rows"],
)
def test_restore_refuses_a_gzip_bomb_in_one_line(
    start, backup, tmp_path, lines_kept, unpacked, cause
):
    lines = gzip.decompress(backup).splitlines(keepends=True)
    width = len(json.loads(lines[1])["fields"])
    rest = unpacked(lambda first: json.dumps([first] + [0] * (width - 1)).encode() + b"\n")
    (file := tmp_path / "bomb.gz").write_bytes(gzip.compress(b"".join(lines[:lines_kept]) + rest))
    assert cause in refusal(start("restore", "--check", file))


@pytest.mark.thorough
def test_a_pipe_may_carry_a_backup_but_endless_rubbish_is_not_kept(start, backup):
    assert b"is whole" in start("restore", "--check", "-").communicate(backup)[0]
    process, written = start("restore", "-"), 0
    with suppress(BrokenPipeError):
        while written < 100 * MB:
            written += process.stdin.write(b"y\n" * MB)
    assert "not gzipped" in refusal(process)
    assert written < 10 * MB


@pytest.mark.thorough
def test_a_long_export_with_an_emoji_replays_within_the_memory(start, tmp_path):
    record = json.loads(EXAMPLE.read_bytes()) | {"note": "🍎".ljust(MB)}
    with (file := tmp_path / "export.jsonl").open("wb") as export:
        export.writelines([json.dumps(record, ensure_ascii=False).encode() + b"\n"] * 300)
    output, errors = start("replay", "--json", file).communicate()
    file.unlink()
    assert (len(output.splitlines()), errors) == (300, b"")


@pytest.mark.thorough
def test_many_files_and_a_reader_that_leaves_give_no_traceback(start):
    process = start("replay", *[EXAMPLE] * 5000)
    assert process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() == 1
