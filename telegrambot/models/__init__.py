from telegrambot.models import operations
from telegrambot.models.inbound import FailedUpdate, ReceivedUpdate
from telegrambot.models.installation import Installation
from telegrambot.models.outbound import Outgoing, UploadedPicture
from telegrambot.models.panel import PanelLink
from telegrambot.models.start_links import StartLink

__all__ = [
    "FailedUpdate",
    "Installation",
    "Outgoing",
    "PanelLink",
    "ReceivedUpdate",
    "StartLink",
    "UploadedPicture",
    "operations",
]
