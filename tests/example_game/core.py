"""What the core knows of the game. A real game's entry is in gamecore/games.py."""

from gamecore.games import Game
from tests.example_game.computer_players import STRATEGIES
from tests.example_game.rules import LoneNumber, LoneNumberLength

LONE_NUMBER = Game(LoneNumber(), LoneNumberLength(), STRATEGIES)
