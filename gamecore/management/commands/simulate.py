import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from gamecore.ai.base import Level
from gamecore.chance import secure
from gamecore.games import GAMES
from gamecore.lab.plan import MAX_MATCHES, PlanError, make_plan
from gamecore.lab.run import MAX_JOBS, all_cores, check_jobs, run
from gamecore.lab.summary import as_text, decision_times, summarise

INTERRUPTED = 130


class Command(BaseCommand):
    help = "Plays matches between computer players, with no database, and reports who wins."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add_repeatable = partial(add, type=_assignment, action="append", default=[])
        add("game", choices=GAMES)
        add("--players", type=int, help="default: one for each level, or the game's best size")
        add("--matches", type=int, default=1000, help=f"1 to {MAX_MATCHES:,} (default: 1000)")
        add(
            "--seats",
            default=Level.HARD.value,
            metavar="LEVEL,...",
            help=f"{', '.join(Level)}: one for each seat, or one for all (default: hard)",
        )
        add("--preset", help="one of the game's named sets of options (default: its first)")
        add_repeatable(
            "--option",
            metavar="NAME=VALUE",
            help="a rule option, on top of the preset; may be repeated",
        )
        add_repeatable(
            "--character",
            metavar="NAME=LEVEL",
            help="the level of whoever is dealt this character; may be repeated",
        )
        add("--jobs", type=int, default=all_cores(), help=f"1 to {MAX_JOBS} (default: all cores)")
        add("--seed", type=int, help="repeats a run exactly (default: a new one, which is shown)")
        add("--json", action="store_true", help="print the results as one JSON object")

    def handle(self, *args: Any, **given: Any) -> None:
        try:
            check_jobs(given["jobs"])
            plan = make_plan(
                given["game"],
                matches=given["matches"],
                seed=secure.randrange(10**9) if given["seed"] is None else given["seed"],
                seats=given["seats"].split(","),
                players=given["players"],
                preset=given["preset"],
                options={name: _value(text) for name, text in given["option"]},
                characters=dict(given["character"]),
            )
        except PlanError as error:
            raise CommandError(error) from None

        # A log needs no more than a line now and then.
        pace = 0.1 if sys.stderr.isatty() else 10
        quiet = given["verbosity"] == 0
        try:
            with tqdm(total=plan.matches, unit="match", mininterval=pace, disable=quiet) as bar:
                tally = run(plan, given["jobs"], bar.update)
        except KeyboardInterrupt:
            raise CommandError("interrupted", returncode=INTERRUPTED) from None

        summary = summarise(plan, tally)
        self.stdout.write(json.dumps(summary) if given["json"] else as_text(summary))
        for line in decision_times(tally):
            self.stderr.write(line, style_func=str)


def _assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise ArgumentTypeError(f"{text!r} is not of the form NAME=VALUE")
    return name, value


def _value(text: str) -> Any:
    """JSON if it is JSON; otherwise a word, or a list of words with commas between."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text.split(",") if "," in text else text
