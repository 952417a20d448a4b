from telegrambot.models import operations
from telegrambot.models.inbound import FailedUpdate, ReceivedUpdate
from telegrambot.models.installation import Installation
from telegrambot.models.outbound import Outgoing, UploadedPicture

__all__ = [
    "FailedUpdate",
    "Installation",
    "Outgoing",
    "ReceivedUpdate",
    "UploadedPicture",
    "operations",
]
