from gamecore.models import chosen_moves, erasure, hosting, schedules, standings, talk
from gamecore.models.clock import Hearing, Timer
from gamecore.models.history import MatchEvent, MatchMove, TimelineEntry
from gamecore.models.matches import Match, Seat
from gamecore.models.people import Ban, Player, Room

__all__ = [
    "Ban",
    "Hearing",
    "Match",
    "MatchEvent",
    "MatchMove",
    "Player",
    "Room",
    "Seat",
    "TimelineEntry",
    "Timer",
    "chosen_moves",
    "erasure",
    "hosting",
    "schedules",
    "standings",
    "talk",
]
