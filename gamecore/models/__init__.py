"""The stored players, rooms and matches. Every model can be imported from here."""

from gamecore.models.admission import AdmissionPolicy, ExpectedGroup
from gamecore.models.big_screens import BigScreen
from gamecore.models.chosen_moves import ChosenMove
from gamecore.models.clock import Hearing, Timer
from gamecore.models.evenings import Evening, EveningMatch
from gamecore.models.feedback import Feedback
from gamecore.models.guests import GuestRequest, Invitation
from gamecore.models.history import MatchEvent, MatchMove, TimelineEntry
from gamecore.models.hosting import SPEECH_LIMIT, FormerHolder, LobbyWatch, Speech, Vote
from gamecore.models.maintenance import Maintenance
from gamecore.models.matches import DATED, FINAL_TABLE, LIVE, PLAYING, SHOWN_DATE, Match, Seat
from gamecore.models.people import Ban, Erasure, FormerName, Invitee, Player, Room
from gamecore.models.presence import Presence
from gamecore.models.readers import Reader
from gamecore.models.relays import RelayLine, RelayMute
from gamecore.models.schedules import AwaitedConfirmation, DiaryLine, Schedule
from gamecore.models.standings import Career, Guess, Ledger, Rating, Recount, Result
from gamecore.models.talk import Draft
from gamecore.models.tournaments import UNFINISHED, Entrant, Tournament
from gamecore.models.watchers import Watcher
