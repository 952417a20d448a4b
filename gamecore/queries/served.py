"""The rooms that Sasin serves."""

from django.db.models import QuerySet

from gamecore.models import AdmissionPolicy, Room


def served_rooms() -> QuerySet[Room]:
    """All but the groups that are blocked or wait to be admitted. For one room, `Room.served`."""
    return Room.objects.filter(admission=Room.Admission.ADMITTED)


def listed_only() -> bool:
    """Whether a new group has to wait until the operator admits it."""
    return AdmissionPolicy.objects.filter(listed_only=True).exists()
