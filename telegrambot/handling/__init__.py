"""What a handler is given: the request, and ways to read it."""

from telegrambot.handling.request import PersonNeeded, Request, topic_of
from telegrambot.handling.routes import Answer, Routes, Where, number
