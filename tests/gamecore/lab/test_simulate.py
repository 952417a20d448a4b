import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from gamecore import games
from gamecore.management.commands.simulate import Command


def simulate(line):
    out = StringIO()
    call_command(Command(), "--jobs=1", *line.split(), stdout=out)
    return out.getvalue()


def test_json_has_shares_with_intervals_and_progress_goes_to_stderr(capsys):
    result = json.loads(simulate("phantom --players 3 --matches 30 --seats easy --seed 5 --json"))
    assert result["seats"] == ["easy"] * 3
    assert sum(result["wins_by_seat"]) == pytest.approx(1)
    for share, (low, high) in zip(
        result["wins_by_seat"], result["intervals"]["wins_by_seat"], strict=True
    ):
        assert low < share < high
    assert result["endings"] == {"won": 1}
    stderr = capsys.readouterr().err
    assert "30/30" in stderr
    assert "Decision time, easy" in stderr


def test_a_seed_decides_the_result_whatever_the_jobs():
    line = "phantom --matches 31 --seats easy,random --json"
    first = simulate(line)
    seed = json.loads(first)["seed"]
    assert simulate(f"{line} --seed {seed} --jobs 2") == first
    one, other = (json.loads(simulate(f"{line} --seed {seed}")) for seed in (1, 2))
    assert one["length"] != other["length"]


def test_text_names_seats_characters_and_endings():
    text = simulate("deathnote --matches 20 --seats random --seed 1")
    for part in ("7 players", "Wins by seat", "mikami", "kira_killed", "95% interval", "Length"):
        assert part in text
    assert "character" not in simulate("phantom --matches 1 --seats random")


def test_options_go_on_top_of_the_preset():
    line = "phantom --matches 20 --seats random --preset beginners --option target=1 --seed 1"
    result = json.loads(simulate(f"{line} --json"))
    assert result["options"] == {"target": 1, "phantoms": 1}
    assert result["length"]["median"] == 2

    line = "deathnote --players 5 --matches 2 --seats random --option cast=kira,l,near,mello,x"
    assert "x" in json.loads(simulate(f"{line} --json"))["wins_by_character"]


def test_a_characters_level_follows_it_to_any_seat(monkeypatch):
    asked = set()

    def choose(game, level, view, legal, generator):
        asked.add((level, view.me.character, view.me.seat))
        return generator.choice(legal)

    monkeypatch.setattr(games, "choose_move", choose)
    simulate("deathnote --players 4 --matches 40 --seats random --character kira=hard --seed 1")
    assert asked == {("hard", "kira", seat) for seat in range(4)}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess", "invalid choice"),
        ("phantom --players 5", "2 to 4 players"),
        ("phantom --players 99999999999999", "2 to 4 players"),
        ("phantom --players 4 --seats hard,easy", "2 levels for 4 players"),
        ("phantom --seats hard,,easy", "random, easy, hard"),
        ("phantom --matches 0", "1 to 1,000,000"),
        ("phantom --matches 1000001", "1 to 1,000,000"),
        ("phantom --jobs 0", "1 to 61"),
        ("phantom --preset balanced", "standard, beginners"),
        ("phantom --players 3 --preset beginners", "both Phantoms"),
        ("phantom --option target", "NAME=VALUE"),
        ("phantom --option target=many", "1 to 1000"),
        ("phantom --option traget=5", "no option 'traget'"),
        ("phantom --character kira=hard", "this game has none"),
        ("deathnote --players 4 --character misa=hard", "kira, l, mello, near"),
        ("deathnote --character kira=genius", "unknown level"),
    ],
)
def test_refusals_say_what_is_allowed(line, reason):
    with pytest.raises(CommandError, match=reason):
        simulate(line)
