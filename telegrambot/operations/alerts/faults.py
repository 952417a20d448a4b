"""The faults of which operators are told, and in what words.

No text is filled in from a match, an error or a setting, so none can hold a secret.
"""

from dataclasses import dataclass

from markupsafe import Markup

from telegrambot.operations import pulses
from telegrambot.text import N_, _, blocks, bold


@dataclass(frozen=True)
class Fault:
    name: str
    """It is stored."""
    looks: int
    """How many looks in a row must find it. A restart or a lost connection passes sooner."""
    headline: str
    advice: str
    all_clear: str
    stops_play: bool = True
    part: str = ""

    def raised(self) -> Markup:
        headline = _(self.headline, part=self.part)
        return blocks(Markup("🚨 {}").format(bold(headline)), _(self.advice, part=self.part))

    def cleared(self) -> Markup:
        return Markup("✅ {}").format(_(self.all_clear, part=self.part))


DISK_FULL = Fault(
    "disk_full",
    2,
    N_("The disk is full."),
    N_(
        "Nothing can be stored, so the matches wait. Free some space on the database's disk, "
        "and Sasin goes on by itself. Do not delete the database's own files."
    ),
    N_("The disk is no longer full."),
)
DATABASE = Fault(
    "database",
    6,
    N_("The database cannot be used."),
    N_(
        "The matches wait. Check that the database is running and can be written to. "
        "<code>sasin doctor</code> says more."
    ),
    N_("The database works again."),
)
STOPPED = {
    part: Fault(
        f"stopped:{part}",
        4,
        N_("Sasin's {part} process has stopped."),
        N_("Read its log, and start it again with <code>sasin {part}</code>. No match is lost."),
        N_("Sasin's {part} process is running again."),
        part=part,
    )
    for part in pulses.PARTS
}
CLOCK = Fault(
    "clock",
    4,
    N_("Beat's tasks reach no worker."),
    N_(
        "No turn ends by its deadline. Check the broker with <code>sasin doctor</code>, "
        "then restart the worker and beat."
    ),
    N_("Beat's tasks reach a worker again."),
)
NO_UPDATES = Fault(
    "no_updates",
    6,
    N_("Updates from Telegram are not arriving."),
    N_("The matches' clocks are stopped. Run <code>sasin doctor</code> to find the cause."),
    N_("Updates from Telegram are arriving again."),
)
BACKLOG = Fault(
    "backlog",
    6,
    N_("Unsent messages are piling up."),
    N_(
        "Open Health in the panel, and read the sender's log. Telegram may be out of reach, "
        "or more matches may be running than its rate limits allow."
    ),
    N_("Messages are going out on time again."),
)
LATE = Fault(
    "late",
    4,
    N_("Deadlines are running late."),
    N_(
        "Health in the panel lists the matches. Check the machine's load, "
        "and restart the worker or add another."
    ),
    N_("Deadlines are on time again."),
)
FAILING_TIMERS = Fault(
    "failing_timers",
    4,
    N_("A timer keeps failing, so a match may be stuck."),
    N_(
        "Health in the panel lists the match. <code>sasin doctor --errors</code> shows why, "
        "but can reveal roles, so do not run it while you are playing."
    ),
    N_("No timer is failing any more."),
    stops_play=False,
)
FAILED_UPDATES = Fault(
    "failed_updates",
    1,
    N_("A message or a tap could not be handled."),
    N_(
        "Open Health in the panel, and retry or discard each failed update. "
        "Until you have, you are not told of further ones."
    ),
    N_("No failed update is left."),
    stops_play=False,
)
FAILED_BACKUP = Fault(
    "failed_backup",
    1,
    N_("The automatic backup has failed."),
    N_("<code>sasin doctor</code> gives the cause and the fix. Sasin will try again by itself."),
    N_("The automatic backup works again."),
    stops_play=False,
)
LOW_DISK = Fault(
    "low_disk",
    3,
    N_("The disk is nearly full."),
    N_(
        "Free some space, for example by moving old backups away. "
        "<code>sasin doctor</code> says which disk it is and how much is left."
    ),
    N_("The disk has enough free space again."),
    stops_play=False,
)

ALL = (
    DISK_FULL,
    DATABASE,
    *STOPPED.values(),
    CLOCK,
    NO_UPDATES,
    BACKLOG,
    LATE,
    FAILING_TIMERS,
    FAILED_UPDATES,
    FAILED_BACKUP,
    LOW_DISK,
)
"""The gravest first, which is the order of telling."""
