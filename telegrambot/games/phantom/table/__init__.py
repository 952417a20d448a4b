"""The parts of the Phantom's live page."""
