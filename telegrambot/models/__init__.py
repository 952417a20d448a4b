"""What the bot stores of its own: updates, the outbox, links and signs of life."""

from telegrambot.models.alerts import Alert
from telegrambot.models.backups import BackupState
from telegrambot.models.broadcasts import Broadcast, BroadcastRoom
from telegrambot.models.inbound import FailedUpdate, ReceivedUpdate
from telegrambot.models.installation import Installation, Pulse
from telegrambot.models.outbound import Outgoing, Priority, UploadedPicture
from telegrambot.models.panel import PanelLink
from telegrambot.models.relays import RelayFocus
from telegrambot.models.start_links import StartLink
