import json
from pathlib import Path

import pytest

from gamecore.records import read_records, replay

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_record_gives_its_report(seats):
    (record,) = read_records(RECORDS / f"phantom-{seats}-players.json")
    report = json.loads((RECORDS / f"phantom-{seats}-players.report.json").read_bytes())
    assert replay(record).report == report

    unfinished = replay({**record, "moves": record["moves"][:-1]}).report
    assert unfinished == {"ending": None, "winners": [], "crimes": report["crimes"][:-1]}
