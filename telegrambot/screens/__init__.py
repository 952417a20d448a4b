"""Views and events become text and keyboards. Each game has a module of its own."""
