"""How the automatic backups have gone, for every process to read."""

from django.db import models


class BackupState(models.Model):
    """A single row. It is missing until the first backup begins."""

    class Cause(models.TextChoices):
        DISK_FULL = "disk_full"
        FOLDER = "folder"  # It cannot be made or written to.
        DATABASE = "database"
        DAMAGED = "damaged"  # The file failed its check.
        CUT_SHORT = "cut_short"
        OTHER = "other"

    # The last backup that passed its check.
    good_at = models.DateTimeField(null=True)
    good_bytes = models.BigIntegerField(default=0)
    # The last attempt, if it failed. A good backup clears these.
    failed_at = models.DateTimeField(null=True)
    cause = models.CharField(max_length=20, choices=Cause, default="")
    # One line of English, with the cause and the fix. It quotes no row.
    failure = models.TextField(default="")
    # Set while an attempt runs, so the next one can tell that it never ended.
    began_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.CheckConstraint(name="backupstate_single", condition=models.Q(id=1))]
