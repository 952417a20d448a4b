import json
from pathlib import Path

import pytest

from gamecore.rules.deathnote import RULES

REPORTS = sorted((Path(__file__).parent / "records").glob("*.report.json"))


@pytest.mark.parametrize("report", REPORTS, ids=lambda path: path.name.split(".")[0])
def test_a_record_gives_its_report(report):
    record = json.loads(report.with_name(report.name.replace(".report", "")).read_bytes())
    state = RULES.start(len(record["seats"]), record["options"])
    for move in record["moves"]:
        state, _ = RULES.apply(RULES.load(RULES.dump(state)), move)
    assert RULES.report(state) == json.loads(report.read_bytes())
