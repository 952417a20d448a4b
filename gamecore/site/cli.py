"""The entry point of `sasin` and manage.py."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "gamecore.site.settings"
    try:
        # Django would report a bad setting as an unknown command.
        import_module("gamecore.site.settings")
    except ImproperlyConfigured as problem:
        sys.exit(f"sasin: {problem}")
    execute_from_command_line(["sasin", *sys.argv[1:]])
