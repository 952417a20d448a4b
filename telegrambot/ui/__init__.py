"""What a screen, a button and a scene are, and the parts that games and features share."""

from telegrambot.ui.base import Button, Rows, Scene, Screen, Style, in_rows, start_url, tap
from telegrambot.ui.screens import ScreenKind, Screens
