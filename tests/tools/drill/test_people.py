"""When a simulated person taps again on what they have already seen."""

import pytest

from telegrambot.emulator import Tap
from tools.drill.people import Attention


@pytest.mark.parametrize(
    ("answer", "taps_again"),
    [("Written.", False), ("That tap came too fast, so I skipped it.", True)],
)
def test_only_a_skipped_tap_is_made_again(answer, taps_again, monkeypatch):
    monkeypatch.setattr("tools.drill.people.READING_SECONDS", 0)
    attention = Attention()
    assert attention.drawn_to("note")
    attention.tap = Tap("1", 0, answer)
    attention.tap.done.set()

    assert attention.drawn_to("note") is taps_again
