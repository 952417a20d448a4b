"""The verdict on memory tells a leak from a cache that fills."""

import pytest

from benchmarks.speed.growth import Sample, judge


@pytest.mark.parametrize(
    ("kept", "levels_off"),
    [(lambda matches: min(matches, 4000), True), (lambda matches: matches, False)],
)
def test_only_what_still_grows_in_the_second_half_counts(kept, levels_off):
    samples = [
        Sample(n, 1e8 + 1000 * kept(n), 5 * kept(n), 500 * kept(n), 0, 6, 20, {})
        for n in range(500, 10_001, 500)
    ]
    assert [row.met for row in judge(samples)][:3] == [levels_off] * 3
