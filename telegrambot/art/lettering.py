"""The words on the cards. Their line breaks suit the layout, so a translation keeps as many."""

from telegrambot.text import N_, plain_text

DEATHNOTE_TITLE = N_("DEATH NOTE")
# A name, and two lines.
DEATHNOTE_CARDS = {
    "kira": N_("Kira\nThe note is yours.\nBe rid of L, Near and Mello."),
    "l": N_("L\nTrace the next victim.\nFind proof and arrest Kira."),
    "near": N_("Near\nBlock the killer’s hand.\nFind proof and arrest Kira."),
    "mello": N_("Mello\nGet hold of a Death Note.\nWrite Kira’s name in it."),
    "burned_mello": N_("Burned Mello\nFinish what Mello began.\nWrite down Kira’s name."),
    "misa": N_("Misa\nYou know who Kira is.\nSee to it that Kira wins."),
    "mikami": N_("Mikami\nBorrow Kira’s note.\nSee L and Near both killed."),
    "x": N_("X\nYou take no side.\nBe in play at the very end."),
    "blood": N_("Blood Card\nA name was written.\nA heart has stopped."),
    "yellow": N_("Yellow Card\nDeath passed close by.\nYour candle still burns."),
}

PHANTOM_TITLE = N_("TRICKS AND THE PHANTOM")
# A name, and up to two lines. Messages use the name too.
PHANTOM_CARDS = {
    1: N_("Phantom\nNever the culprit. Any colour.\nTakes 1 point from each accuser"),
    2: N_("Bartender\nThe culprit if the Politician (10)\nis still a suspect"),
    3: N_("Courier\nThe culprit if all other cards\nare 5 or higher"),
    4: N_("Shop owner\nClears the Gangster (9)"),
    5: N_("Forensic scientist\nClears the Politician (10)"),
    6: N_("Detective\nAs the culprit, doubles points\nfor its player and its guessers"),
    7: N_("Businessman"),
    8: N_("Madam"),
    9: N_("Gangster"),
    10: N_("Politician"),
}
NO_EFFECT = N_("No effect")
CULPRIT_RULE = N_("FINDING THE CULPRIT\n4 and 5 clear → check 2 and 3 → else the highest left")
CLUE_NAMES = {"yellow": N_("Yellow"), "red": N_("Red"), "blue": N_("Blue")}


def translated_lines(message: str) -> list[str]:
    return plain_text(message).split("\n")
