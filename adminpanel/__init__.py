"""The web panel for operators and group admins."""

import gamecore  # noqa: F401  It makes the old paths of moved modules importable.
