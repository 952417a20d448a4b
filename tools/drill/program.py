"""`sasin` on the drill's clock, and perhaps with one safeguard taken out."""

import os
import pkgutil
import sys
from pathlib import Path
from unittest import mock

# -P keeps this folder's modules from hiding any others.
COMMAND = sys.executable, "-P", __file__
WITHOUT_VARIABLE = "DRILL_WITHOUT"


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[2]))
    from tools.drill import clock, safeguards

    clock.FalseClock(Path(os.environ[clock.VARIABLE])).follow()
    if name := os.environ.get(WITHOUT_VARIABLE):
        os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
        pkgutil.resolve_name("django.setup")()
        mock.patch(*safeguards.SAFEGUARDS[name]).start()
    pkgutil.resolve_name("gamecore.site.cli.main")()


if __name__ == "__main__":
    main()
