"""All that is one game's own, in a package for each. `registry` lists them."""
