"""Puts a stored `Voice` into words. Lines are dealt as a narrator's are."""

from collections.abc import Sequence

from gamecore.ai.base import Speech, Voice
from gamecore.ai.deathnote.reasons import Ground
from gamecore.names import Manner
from gamecore.queries.earlier_matches import Run
from telegrambot.games.deathnote.voices import blunt, grand, nervous, playful, polite, precise
from telegrambot.games.deathnote.voices.facts import FACTS, HUMBLE_FACTS, HUMBLE_MANNERS
from telegrambot.games.deathnote.voices.phrasebook import Phrasebook
from telegrambot.text import Markup, _, bold, in_a_line, plain_text, without_emoji
from telegrambot.ui.narration import Script

PHRASEBOOKS: dict[str, Phrasebook] = {
    Manner.POLITE: polite.PHRASES,
    Manner.BLUNT: blunt.PHRASES,
    Manner.PLAYFUL: playful.PHRASES,
    Manner.NERVOUS: nervous.PHRASES,
    Manner.PRECISE: precise.PHRASES,
    Manner.GRAND: grand.PHRASES,
}


def words(voice: Voice, labels: Sequence[str], character: str | None = None) -> Markup:
    book, script = PHRASEBOOKS[voice.manner], Script(Run(*voice.run))
    speeches, reasons, grounds = voice.earlier
    name = character if voice.about is None else without_emoji(labels[voice.about])
    line = script.nth(getattr(book, voice.speech), speeches)
    sentences = [_(line.message, name=bold(name or ""))]
    if voice.reason and voice.reason.ground == Ground.HUNCH:
        sentences.append(script.nth(book.hunch, reasons).text(labels))
    elif voice.reason:
        seats = [seat for seat in (voice.about, voice.reason.witness) if seat is not None]
        facts, names = FACTS, labels
        if title := HUMBLE_MANNERS.get(voice.manner):
            bare = map(without_emoji, labels)
            facts, names = HUMBLE_FACTS, [plain_text(title, friend=n, colleague=n) for n in bare]
        fact = script.nth(facts[voice.reason.ground], grounds, *seats).text(names)
        if voice.speech is Speech.DENY:
            sentences.append(_(script.nth(book.besides, reasons).message, fact=fact))
        else:
            sentences.insert(0, _(script.nth(book.because, reasons).message, fact=fact))
    if voice.greets:
        sentences.insert(0, script.nth(book.greeting, 0).text(labels))
    return in_a_line(*sentences)
