"""Who plays, and where."""

from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from gamecore.timing.pace import QuietHours
from gamecore.timing.zones import stored_zone


class Player(models.Model):
    # Null for a guest, and once the person has asked to be forgotten.
    telegram_id = models.BigIntegerField(unique=True, null=True)
    # Only a guest has one, until they are forgotten.
    token_hash = models.CharField(max_length=64, unique=True, null=True)
    name = models.CharField(max_length=64)
    # This and a room's may have left the settings since: `listed_language` then gives English.
    language = models.CharField(max_length=8, default="en")
    # False while `language` is a guess: neither chosen nor told by Telegram.
    language_known = models.BooleanField(default=True)
    # Has pressed Start and not blocked the bot since.
    reachable = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.token_hash is not None

    @property
    def forgotten(self) -> bool:
        return self.telegram_id is None and not self.is_guest


class FormerName(models.Model):
    """A name that a person's old seats may still show, so that a search need not read them all."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names", db_index=False)
    name = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(name="former_name_once", fields=["player", "name"])]


class Ban(models.Model):
    # A keyed hash of the Telegram id, so that a ban outlives a forgotten player.
    key = models.CharField(max_length=64, unique=True)
    player = models.OneToOneField(Player, models.SET_NULL, null=True, related_name="ban")
    reason = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)

    @staticmethod
    def key_for(telegram_id: int | None) -> str:
        return salted_hmac("sasin.ban", str(telegram_id), algorithm="sha256").hexdigest()


class Room(models.Model):
    """A group, the private chat in which somebody practises, or a table with no chat."""

    class Admission(models.TextChoices):
        ADMITTED = "admitted"
        # It met the bot while only listed groups were admitted.
        WAITING = "waiting"
        BLOCKED = "blocked"

    # Null for a table of guests or of invited people, and once a private room's owner is forgotten.
    chat_id = models.BigIntegerField(unique=True, null=True)
    title = models.CharField(max_length=128)
    private = models.BooleanField(default=False)
    # Only an invited room has one: the unguessable part of the link that lets people in.
    link_key = models.CharField(max_length=32, unique=True, null=True)
    language = models.CharField(max_length=8, default="en")
    # False while `language` is a guess: neither chosen nor that of a member who has one.
    language_known = models.BooleanField(default=True)
    # Empty until the room has been asked.
    time_zone = models.CharField(max_length=64, blank=True)
    # Until then: its language's zone as it was when the first time was set.
    assumed_zone = models.CharField(max_length=64, blank=True)
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)
    # Both by game: the default turn length, and the options that its rules take.
    turn_seconds = models.JSONField(default=dict, blank=True)
    options = models.JSONField(default=dict, blank=True)
    anyone_may_open = models.BooleanField(default=True)
    public_replays = models.BooleanField(default=True)
    # Players who are out may talk to each other through the bot.
    graveyard = models.BooleanField(default=True, db_default=True)
    # The bot is a member and may write.
    reachable = models.BooleanField(default=True)
    # Only a group is ever anything but admitted.
    admission = models.CharField(
        max_length=10, choices=Admission, default=Admission.ADMITTED, db_default="admitted"
    )
    # It has been told why the bot will not play, since the bot was last added.
    told_why_not = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="room_quiet_hours_whole",
                condition=Q(quiet_from=None, quiet_until=None)
                | Q(quiet_from__isnull=False, quiet_until__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def served(self) -> bool:
        """The operator lets Sasin play here."""
        return self.admission == Room.Admission.ADMITTED

    @property
    def is_group(self) -> bool:
        return self.chat_id is not None and not self.private

    @property
    def by_invitation(self) -> bool:
        """It has no group. Its people came by a link, and play in their private chats."""
        return self.link_key is not None

    @property
    def guests_only(self) -> bool:
        return self.chat_id is None and not self.private and not self.by_invitation

    @property
    def zone(self) -> ZoneInfo:
        by_language = {"ko": "Asia/Seoul", "ja": "Asia/Tokyo"}.get(self.language, "UTC")
        return stored_zone(self.time_zone or self.assumed_zone or by_language)

    @property
    def quiet_hours(self) -> QuietHours | None:
        if self.quiet_from is None or self.quiet_until is None:
            return None
        return QuietHours(self.quiet_from, self.quiet_until)


class Invitee(models.Model):
    """Somebody who has opened an invited room, or come in by its link."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="invitees", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="invitations")
    opener = models.BooleanField(default=False)
    # No link lets them in again.
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="invitee_once", fields=["room", "player"])]


class Erasure(models.Model):
    """A person being forgotten. It holds their id and names, and goes with the last batch."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    # These two are what the rest of their data is found by.
    telegram_id = models.BigIntegerField(null=True)
    known_as = models.JSONField(default=list)
    # By model: the id of the last row that is done, or null once they all are.
    progress = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
