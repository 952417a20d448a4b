"""The lines that a manner of speaking needs. Every character uses the same ones."""

from dataclasses import dataclass

from telegrambot.ui.narration import Lines


@dataclass(frozen=True)
class Phrasebook:
    """A list for each `Speech`, by its value, and the four that can be said along with one."""

    decline: Lines
    held: Lines
    never_held: Lines
    character: Lines
    suspect: Lines
    """Answers "Whom do you suspect?", and is also said unasked."""
    accuse: Lines
    vouch: Lines
    confine: Lines
    deny: Lines
    """`{name}` has suspected or accused the speaker."""
    thank: Lines
    greeting: Lines
    """Before the first words of a match."""
    because: Lines
    """Gives a `{fact}` before a verdict."""
    besides: Lines
    """Gives a `{fact}` after a denial."""
    hunch: Lines
    """After a verdict that has no reason."""
