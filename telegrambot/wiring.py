"""Every handler and every screen, listed. A game's own come with it from `games.registry`."""

from telegrambot.features.account import (
    forgetting_handlers,
    forgetting_screens,
    panel_handlers,
    panel_screens,
)
from telegrambot.features.admission import admission_screens
from telegrambot.features.feedback import feedback_handlers, feedback_screens
from telegrambot.features.hosting import (
    leaving_handlers,
    leaving_screens,
    moderator_handlers,
    moderator_screens,
    table_control_handlers,
    table_control_screens,
    table_menu_screens,
)
from telegrambot.features.invited import invited_handlers, invited_screens
from telegrambot.features.learning import (
    first_case_screens,
    learning_handlers,
    manual_screens,
    start_handlers,
    welcome_screens,
)
from telegrambot.features.lobby import (
    crowded_screens,
    lobby_handlers,
    lobby_reply_screens,
    lobby_screens,
    rematch_handlers,
    rematch_screens,
    waiting_list_handlers,
)
from telegrambot.features.play import (
    ending_screens,
    my_matches_screens,
    notice_screens,
    play_handlers,
)
from telegrambot.features.relay import graveyard_screens, relay_handlers, relay_screens
from telegrambot.features.replies import reply_screens, waiting_command_handlers
from telegrambot.features.room_times import room_time_handlers, room_time_screens
from telegrambot.features.schedule import (
    planner_handlers,
    planner_screens,
    sheet_handlers,
    sheet_screens,
    start_screens,
)
from telegrambot.features.service import broadcast_screens, maintenance_screens
from telegrambot.features.settings import settings_handlers, settings_screens
from telegrambot.features.standings import (
    evening_screens,
    history_screens,
    season_screens,
    standings_handlers,
    standings_screens,
)
from telegrambot.features.table import (
    guest_handlers,
    guest_screens,
    no_clock_handlers,
    no_clock_screens,
    opening_handlers,
    opening_screens,
)
from telegrambot.features.talk import (
    diary_handlers,
    diary_screens,
    paper_screens,
    question_handlers,
)
from telegrambot.features.tournament import (
    command_handlers,
    entrant_screens,
    question_screens,
    scoreboard_screens,
    tournament_handlers,
)
from telegrambot.features.watching import watch_handlers, watch_screens
from telegrambot.games.registry import FIRST_CASES, TELEGRAM_GAMES
from telegrambot.handling import Routes
from telegrambot.ui import Screens

ROUTES = Routes(
    waiting_command_handlers.routes,
    forgetting_handlers.routes,
    panel_handlers.routes,
    feedback_handlers.routes,
    leaving_handlers.routes,
    moderator_handlers.routes,
    table_control_handlers.routes,
    invited_handlers.routes,
    learning_handlers.routes,
    start_handlers.routes,
    lobby_handlers.routes,
    rematch_handlers.routes,
    waiting_list_handlers.routes,
    play_handlers.routes,
    room_time_handlers.routes,
    planner_handlers.routes,
    sheet_handlers.routes,
    settings_handlers.routes,
    standings_handlers.routes,
    guest_handlers.routes,
    no_clock_handlers.routes,
    opening_handlers.routes,
    diary_handlers.routes,
    question_handlers.routes,
    relay_handlers.routes,
    watch_handlers.routes,
    tournament_handlers.routes,
    command_handlers.routes,
    *(game.routes for game in TELEGRAM_GAMES.values()),
)
SCREENS = Screens(
    forgetting_screens.screens,
    panel_screens.screens,
    admission_screens.screens,
    feedback_screens.screens,
    leaving_screens.screens,
    moderator_screens.screens,
    table_control_screens.screens,
    table_menu_screens.screens,
    invited_screens.screens,
    first_case_screens.screens,
    manual_screens.screens,
    welcome_screens.screens,
    lobby_screens.screens,
    rematch_screens.screens,
    lobby_reply_screens.screens,
    ending_screens.screens,
    my_matches_screens.screens,
    notice_screens.screens,
    reply_screens.screens,
    room_time_screens.screens,
    planner_screens.screens,
    sheet_screens.screens,
    start_screens.screens,
    maintenance_screens.screens,
    broadcast_screens.screens,
    settings_screens.screens,
    evening_screens.screens,
    history_screens.screens,
    season_screens.screens,
    standings_screens.screens,
    guest_screens.screens,
    no_clock_screens.screens,
    opening_screens.screens,
    diary_screens.screens,
    paper_screens.screens,
    relay_screens.screens,
    graveyard_screens.screens,
    watch_screens.screens,
    crowded_screens.screens,
    entrant_screens.screens,
    question_screens.screens,
    scoreboard_screens.screens,
    *(game.screens for game in TELEGRAM_GAMES.values()),
    *(case.screens for case in FIRST_CASES.values()),
)
