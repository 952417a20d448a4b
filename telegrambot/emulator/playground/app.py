"""The playground's web app."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.types import ASGIApp

from ..api.server import api_app
from ..telegram import Telegram


def playground_app(telegram: Telegram, state_file: Path) -> ASGIApp:
    """Mount it as Starlette's `Mount` does: `root_path` names the prefix, `path` stays whole."""
    return Starlette(routes=[Mount("/telegram", api_app(telegram))])
