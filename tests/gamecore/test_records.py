import codecs
import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from gamecore import records
from gamecore.records import RecordError, make_record, read_records, replay

EXAMPLE = Path(__file__).parent / "rules/phantom/records/phantom-2-players.json"
MOVES = json.loads(EXAMPLE.read_bytes())["moves"]
RECORD = make_record("phantom", {"target": 10}, ["민아", "Jun\u2028"], MOVES)
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)


@pytest.fixture
def replay_file(tmp_path):
    def replay_all(content):
        path = tmp_path / "matches.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [replay(record) for record in read_records(path)]

    return replay_all


def test_a_replay_gives_the_rules_the_state_the_names_and_the_report():
    replayed = replay({**RECORD, "later_key": 1})
    assert replayed.names == ("민아", "Jun\u2028")
    assert replayed.rules.outcome(replayed.state).winners == (0,)
    assert replayed.report["ending"] == "won"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
@pytest.mark.parametrize(
    ("text", "count"),
    [(LINE, 1), (PRETTY, 1), (f"\n{LINE}\n\n \n{LINE}\n", 2), (f"{PRETTY}\n\ufeff{LINE}", 2)],
    ids=["line", "pretty", "lines", "joined"],
)
def test_layout_and_encoding_make_no_difference(replay_file, mark, encoding, text, count):
    content = mark + text.replace("\n", "\r\n").encode(encoding)
    assert replay_file(content) == [replay(RECORD)] * count


def test_an_illegal_move_is_named_by_file_line_and_number(replay_file, tmp_path):
    bad = {**RECORD, "moves": [*MOVES[:2], {**MOVES[2], "token": "blue"}]}
    with pytest.raises(RecordError) as caught:
        replay_file(f"{LINE}\r\n\r\n{json.dumps(bad)}")
    assert str(caught.value) == f"{tmp_path / 'matches.json'}: line 3: move 3: card 3 is not blue"


def changed(**keys):
    return json.dumps({**RECORD, **keys})


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "holds no record"),
        ("\ufeff\n\n", "holds no record"),
        (f"{LINE}\n{LINE[:-9]}", "line 2: not valid JSON"),
        (b"\n\xff\x00", "line 2: not UTF-8"),
        (codecs.BOM_UTF16_LE + b"{", "not UTF-16"),
        ('{"a":' + "[" * 200_000, "nested too deeply"),
        ('{"format": ' + "9" * 5000 + "}", "too many digits"),
        (f"[{LINE}]", "must be a JSON object"),
        ("{}", '"format": 1'),
        (changed(format=2), '"format": 1'),
        (changed(format=True), '"format": 1'),
        (changed(game="chess"), "not 'chess'"),
        (changed(game="\x1b[2J" * 999), "the game must be"),
        (changed(seats=["Mina", "Jun"]), "seats"),
        (changed(seats=[]), "2 to 4 players"),
        (changed(options=[]), "options"),
        (changed(options={"target": 0}), "target"),
        (changed(moves={}), "moves"),
        (changed(moves=[MOVES[0], 7]), "move 2: a move must be"),
        (changed(moves=[*MOVES, MOVES[-1]]), f"move {len(MOVES) + 1}: the match has ended"),
        (changed(moves=[0] * 50_001), "at most 50,000 moves"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_file_gets_one_short_printable_reason(replay_file, content, reason):
    with pytest.raises(RecordError, match=r"matches\.json") as caught:
        replay_file(content)
    assert reason in str(caught.value)
    assert str(caught.value).isprintable()
    assert len(caught.value.reason) < 400


def test_files_that_cannot_be_read(tmp_path, replay_file, monkeypatch):
    for path in (tmp_path / "missing.json", tmp_path, "nul\0"):
        with pytest.raises(RecordError, match="cannot be read"):
            list(read_records(path))
    monkeypatch.setattr(records, "MAX_FILE_BYTES", 2**20)
    with pytest.raises(RecordError, match="larger than 1 MiB"):
        replay_file(LINE + " " * 2**20)


@pytest.fixture
def small_window(monkeypatch):
    monkeypatch.setattr(records, "MAX_RECORD_CHARACTERS", len(PRETTY))
    monkeypatch.setattr(records, "_CHUNK_BYTES", 37)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be"])
def test_a_file_far_longer_than_a_record_is_read_piece_by_piece(
    replay_file, small_window, encoding
):
    text = "\ufeff" + f"{PRETTY}\n{LINE} {LINE}\n" * 5
    assert replay_file(text.encode(encoding)) == [replay(RECORD)] * 15
    line = text.count("\n") + 1
    with pytest.raises(RecordError, match=rf"line {line}: .*line {line}, column {len(LINE) + 2}"):
        replay_file(f"{text}{LINE}{{]".encode(encoding))
    with pytest.raises(RecordError, match=f"line {line}: not UTF"):
        replay_file(text.encode(encoding) + b"\xdc\x00\xdc\x00")


def test_a_record_over_the_limit_is_called_that_wherever_it_is_cut(replay_file, small_window):
    for filler, shift in product(["{},", "true,", '"\\uac00",', " ", "-1.5e3,"], range(8)):
        with pytest.raises(RecordError, match=r"line 2: a record may have at most .* characters"):
            replay_file(f'{LINE}\n{{"a":{" " * shift}[{filler * 2 * len(PRETTY)}0]}}')


def test_endless_strings_and_blanks_are_refused(replay_file, small_window):
    with pytest.raises(RecordError, match=r"at most .* characters"):
        replay_file('{"a": "' + "x" * 3 * len(PRETTY))
    with pytest.raises(RecordError, match="blanks"):
        replay_file("\n" * 3 * len(PRETTY) + LINE)


def test_names_can_always_be_printed(replay_file):
    (replayed,) = replay_file(changed(seats=[{"name": "a\ud800"}, {"name": "🍎"}]))
    assert replayed.names == ("a\ufffd", "🍎")


def test_damaged_files_raise_nothing_but_record_errors(replay_file):
    generator, refused = Random(1), 0
    for _ in range(300):
        content = bytearray(LINE.encode())
        start = generator.randrange(generator.choice([150, len(content)]))
        patch = generator.choice([b"", b"null", b"[]", b"{}", b"-1", b"1e999", b"\\ud800", b"\xfe"])
        content[start : start + generator.randrange(4)] = patch
        try:
            replay_file(bytes(content))
        except RecordError:
            refused += 1
    assert refused > 200
