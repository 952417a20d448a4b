"""`sasin`, with a known deal and nothing else changed, also after a restart.

Death Note's cast is dealt in its own order. The Phantom's first player leads, and with three
players holds the culprit in both crimes of a round: the Detective, and then the Politician.
"""

import random

from gamecore import chance
from gamecore.site.cli import main

DECK = [6, 10, 2, 4, 7, 3, 5, 8, 9, 1, 1]


class LoadedDice(random.Random):
    def sample(self, population, k):
        return list(DECK if sorted(population) == sorted(DECK) else population)[:k]


if __name__ == "__main__":
    chance.secure = LoadedDice()
    main()
