"""An invented history for the playground, which computer players really play."""
