"""The web panel for operators and group admins."""

import gamecore
