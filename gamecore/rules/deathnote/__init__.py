"""Death Note, a fan-made hidden-role board game by isharong."""

from gamecore.rules.deathnote.cast import INVESTIGATORS, Character, cast_for
from gamecore.rules.deathnote.confinement import ACCUSE, accusation
from gamecore.rules.deathnote.forgery import forge
from gamecore.rules.deathnote.game import DeathNote
from gamecore.rules.deathnote.options import HOUSE_RULES
from gamecore.rules.deathnote.state import (
    Action,
    Ending,
    Fate,
    News,
    Note,
    Paper,
    Source,
    Stage,
    State,
)
from gamecore.rules.deathnote.views import Dossier, Exit, How, Page, View, move_for

RULES = DeathNote()
