"""What a handler is given: the request, and ways to read it."""

from telegrambot.handling.request import Choice, PersonNeeded, Request, topic_of
from telegrambot.handling.routes import Answer, Routes, Where, number
from telegrambot.handling.which_match import find_table, is_sheet, matches_at_hand, named_table
