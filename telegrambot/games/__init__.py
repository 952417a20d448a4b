"""A package for each game, with everything that only that game needs. `registry` lists them."""
