"""Tricks and the Phantom, for two, three and four players."""

from gamecore.rules.phantom.cards import CARDS, PHANTOM, Card, Colour, Verdict, Why, judge
from gamecore.rules.phantom.game import Phantom
from gamecore.rules.phantom.moves import Refusal
from gamecore.rules.phantom.scoring import Award, Reason
from gamecore.rules.phantom.state import Stage
from gamecore.rules.phantom.views import CrimeView, Hand, Result, RoundView, Suspect, View

RULES = Phantom()
