"""Why something cannot be done, in words for a chat or a page."""

from gamecore.refusal import Refusal
from telegrambot.games.registry import FIRST_CASES, TELEGRAM_GAMES
from telegrambot.text import N_, Markup, _


def explain(refusal: Refusal) -> Markup:
    of_games = (game.words.refusals for game in TELEGRAM_GAMES.values())
    for reasons in (REASONS, *of_games, *(case.refusals for case in FIRST_CASES.values())):
        if refusal.code in reasons:
            return _(reasons[refusal.code], **refusal.details)
    return _("That is not possible now.")


# By code, in 200 characters at most. A game's own are in its `words`.
REASONS = {
    "addbot_usage": N_("Give a number from 1 to {limit}, as in /addbot 3."),
    "admin_unseen": N_(
        "Telegram does not list you among the admins. If you are an anonymous one, make me an "
        "admin too, or turn off Remain Anonymous for a moment."
    ),
    "admins_only": N_("Only the group's admins can do that."),
    "admins_open_lobbies": N_("In this group, only admins open lobbies."),
    "already_answered": N_("You have answered that already."),
    "already_said": N_("That has been said already this turn."),
    "already_scheduled": N_("That match is already scheduled ({code}). /schedule lists it."),
    "already_seated": N_("You already have a seat."),
    "ask_in_group": N_("Send /ask in your match's group, where everyone hears the answer."),
    "feedback_empty": N_("That has no words in it, so nothing was sent."),
    "group_not_served": N_("This bot's operator does not let me play in that group."),
    "too_much_feedback": N_("You can send feedback {limit} times an hour. Try again later."),
    "banned": N_("This bot's operator has barred you from playing."),
    "buttons_only": N_(
        "I only read buttons and commands. /me shows your cards, and /help the rest."
    ),
    "cannot_check_member": N_("Telegram did not tell me if you are in that group. Try again soon."),
    "cannot_check_username": N_("Telegram did not tell me who that is. Type their name instead."),
    "cannot_check_rights": N_(
        "Telegram did not tell me who the admins are. Try again in a moment."
    ),
    "cannot_deal": N_("The second Death Note cannot go there this turn. Pick another name."),
    "chair_lost": N_("I have taken over the chair, and keep it for the rest of the match."),
    "chair_only": N_("Only the person in the Shinigami's chair can do that."),
    "chair_taken": N_("Somebody else is the Shinigami already."),
    "clock_stands": N_("The clock has not started yet. Try again in a moment."),
    "closed_to_newcomers": N_("This match takes no more players. /notify tells you of the next."),
    "computers_fill_tournament": N_(
        "A tournament fills its tables with computer players by itself."
    ),
    "diary_empty": N_("There is nothing in that line that I could show."),
    "diary_too_late": N_(
        "That turn's note has been collected. You can add a line to the next one."
    ),
    "extend_usage": N_("I did not understand that. Try /extend or /extend 1m."),
    "extension_length": N_("An extension lasts from {least} seconds to the length of a turn."),
    "fixed_collection": N_("This match is collected at fixed times, which nobody can move."),
    "groups_only": N_("That works in a group. To try a game here, send /practice."),
    "guess_in_play": N_("Pick somebody who is still in play."),
    "guess_when_out": N_("Only those who are out guess this way. Use your note."),
    "host_is_here": N_("The host has the table open."),
    "host_only": N_("Only the host can do that."),
    "guided": N_("A first case has no clock, so take your time. /me shows your next step."),
    "host_or_admin_only": N_("Only the host and the group's admins can do that."),
    "hurried_enough": N_("Only {limit} moves can be cut short in a match."),
    "in_no_match": N_("You are in no match."),
    "in_the_chair": N_("You are the Shinigami of this match, so you cannot take a seat."),
    "join_first": N_("Tap Join first."),
    "kick_at_table": N_(
        "The tournament has begun, so only a table can remove one of its players. "
        "Somebody who does not move loses their seat by themselves."
    ),
    "kick_usage": N_("Add the person's name, or send it as a reply to one of their messages."),
    "kick_yourself": N_("To give up your own place, use /leave."),
    "kicked": N_("You were removed from this match."),
    "kicked_from_tournament": N_("You were removed from this tournament."),
    "language_usage": N_("Choose one of my languages: {choices}"),
    "last_day_is_near": N_("That would leave too little time to finish by the last day."),
    "last_day_needs_slow": N_("Only a match that is played over days has a last day."),
    "last_day_too_soon": N_("Not even one turn would fit between the start and the last day."),
    "lobby_already_open": N_("A lobby is already open here ({code}). /status shows it."),
    "maintenance": N_(
        "🔧 Maintenance is coming up, so no quick match can begin now. "
        "Running matches go on. Please try again later."
    ),
    "match_already_running": N_("A match is being played here ({code}). /status shows it."),
    "match_extended_enough": N_("A match can be extended only {limit} times."),
    "match_is_abandoned": N_("That match was called off."),
    "match_is_ended": N_("That match is over."),
    "match_is_lobby": N_("The match has not begun yet."),
    "match_is_paused": N_("The match is paused."),
    "match_is_running": N_("The match is under way."),
    "move_before_ready": N_("Write your note first, or pass. It is in our private chat."),
    "name_another_player": N_("Pick another player who is still in play."),
    "guest_declined": N_("The host has not let you in."),
    "guest_needs_a_name": N_("Enter a name, so that the others know who you are."),
    "guest_not_waiting": N_("That guest is no longer waiting."),
    "guests_only_in_quick": N_("Guests can join only a quick match in a group that is played now."),
    "new_usage": N_("I did not understand that. Try /new deathnote 3m or /new phantom 60s."),
    "no_chair": N_("This match has no Shinigami's chair."),
    "no_clock": N_("This turn has no clock, so there is no time to add."),
    "no_clock_only_in_quick": N_("Only a quick match that is played now can go without a clock."),
    "no_early_close": N_("This turn is not collected early."),
    "no_fixed_times": N_(
        "In this game the moves come one after another, so give a limit for each, such as 6h."
    ),
    "no_free_seat": N_(
        "The match has begun, and no seat is free. For the next match, tap ⏭ on the board."
    ),
    "no_graveyard": N_("This match has no graveyard, or nobody is in it yet."),
    "no_guests_in_tournament": N_("Guests cannot play in a tournament, and this lobby has one."),
    "no_match_here": N_("There is no match here. /new opens one."),
    "no_need_to_queue": N_("You are in this match, so you keep your seat for the next."),
    "no_questioning": N_("This game has no questioning."),
    "no_such_invitation": N_("That invitation is closed. Ask the host for a new link."),
    "no_sheet": N_("No match is scheduled here. /schedule plans one."),
    "no_such_match": N_("I do not know that match here."),
    "no_such_sheet": N_("No scheduled match has that code. The ones here are: {codes}"),
    "no_table_playing": N_("No table is playing right now."),
    "no_tournament": N_("I do not know that tournament here."),
    "nobody_seated": N_("At least one person must take a seat."),
    "nobody_to_hurry": N_("No person owes a move now."),
    "nobody_to_kick": N_("There is no such person to remove."),
    "not_a_guest": N_("That person is not a guest."),
    "not_a_member": N_("That match is for the members of its group."),
    "not_admitted": N_("A guest has to be let in by the host first."),
    "not_impartial": N_(
        "Nobody can hand out a seat in a match that they play in, or to themselves."
    ),
    "not_in_tournament": N_("You are not in this tournament."),
    "not_scheduled": N_("That is not a scheduled match."),
    "not_seated": N_("You have no seat in this match."),
    "not_weekly": N_(
        "That match does not repeat, so there is no week to skip. You can move or cancel it."
    ),
    "not_your_move": N_("It is not your move."),
    "not_your_plan": N_("Somebody else is planning that one. /schedule starts your own."),
    "not_your_question": N_("That question is for somebody else."),
    "nothing_chosen": N_("No card is waiting: it has been played or taken back already."),
    "nothing_to_collect": N_("There are no notes to collect now."),
    "out_of_play": N_("You are out, so you can only watch."),
    "panel_from_a_group": N_("Send /panel in a group where you are an admin."),
    "panel_has_no_address": N_(
        "The panel has no public address yet. This bot's operator must set SASIN_PUBLIC_URL "
        "to the site's address, and restart the bot."
    ),
    "paused_enough": N_("A match can be paused only {limit} times."),
    "private_only": N_("Send me that in our private chat."),
    "quiet_hours_clash": N_(
        "Match {code} is set for {time}, which would be in them. Move it, or wait until it is over."
    ),
    "room_unreachable": N_("The match goes on by itself once I can write in the group."),
    "said_enough": N_("You can ask or claim {limit} times a turn. Typing is free!"),
    "relay_closed": N_("That conversation is closed to you now, so nothing was sent."),
    "relay_read_only": N_("You can read there, but not write. Nothing was sent."),
    "relay_text_only": N_(
        "Not sent. I pass on only text that you type: no stickers, photos, voice or forwarded "
        "messages."
    ),
    "relay_too_fast": N_(
        "Not sent. The limit is {limit} messages in {seconds} seconds, so wait a moment."
    ),
    "relay_too_long": N_("Not sent. A message can have up to {limit} characters."),
    "relay_watching": N_("Not sent. While you watch, you can read and guess, but not write."),
    "saw_graveyard": N_("Whoever has read the graveyard cannot take a seat in that match."),
    "say_usage": N_("Add what you want to say, as in /say Humans are so much fun."),
    "seat_is_out": N_("That seat is out of play."),
    "seat_taken_over": N_(
        "A computer player holds your seat. Send me /me in private to take it back."
    ),
    "seat_was_held": N_(
        "A seat that another person has held cannot be taken: you would see their card. "
        "For the next match, tap ⏭ on the board."
    ),
    "seen_a_seat": N_("Whoever has had a seat in this match cannot take another."),
    "settings_in_group": N_("Send /settings in a group for its settings. Here, /language is all."),
    "several_buttons": N_("That fits several buttons. Reply with all the words of one."),
    "soon_anyway": N_(
        "The deadline is close already, and those who have yet to move keep that time."
    ),
    "spoken_enough": N_("The Shinigami can speak {limit} times a turn."),
    "stale": N_("That button is from earlier. Use the latest message."),
    "start_first": N_("Open our private chat and press Start first."),
    "table_full": N_("The table is full: it has {limit} seats."),
    "time.ambiguous": N_("That can be read in more than one way. Write it out in full: {times}"),
    "time.ambiguous_zone": N_("That is more than one time zone. Reply with one of these: {zones}"),
    "time.bad_quiet_hours": N_(
        "Quiet hours need two different times, at most {hours} hours apart."
    ),
    "time.in_quiet_hours": N_("{time} is in this group's quiet hours. Choose another time."),
    "time.no_such_date": N_("The calendar has no such date. Check the day and the weekday."),
    "time.no_time": N_("Add a time of day, such as 21:00."),
    "time.past": N_("That time has already passed."),
    "time.skipped": N_("There is no {time} on {day}: the clocks skip it for daylight saving."),
    "time.too_far": N_("That is too far off. I plan up to {days} days ahead."),
    "time.too_long": N_("That is too long. The limit is {limit} characters."),
    "time.too_many_times": N_("Notes can be collected at most {limit} times a day."),
    "time.turn_too_long": N_("A turn lasts from 15 seconds to 7 days."),
    "time.turn_too_short": N_("A turn lasts from 15 seconds to 7 days."),
    "time.unknown_zone": N_(
        "I do not know that place. Try a big city nearby, or an offset like UTC+2."
    ),
    "time.unreadable": N_("I could not read that time. Try tomorrow 9pm, fri 21:00 or in 2h."),
    "time.unreadable_day": N_("I could not read that day. Try sunday, Jan 8 or in 7 days."),
    "time.unreadable_hours": N_("I could not read those hours. Try 23:00-08:00 or 11pm to 8am."),
    "time.unreadable_pace": N_("I could not read that pace. Try 3m, 12h, 1d or daily 21:00."),
    "too_few": N_(
        "This game needs {least} players, so {missing} more. Computer players can fill in."
    ),
    "too_few_for_tournament": N_(
        "A tournament needs {least} people, so {missing} more. With fewer, play at one table."
    ),
    "too_late_to_join": N_(
        "It is too late to join this match. For the next match, tap ⏭ on the board."
    ),
    "too_long": N_("That is too long. The limit is {limit} characters."),
    "too_many_for_game": N_("That game is for at most {limit} people."),
    "link_is_dead": N_("That link no longer works. Ask for a new one, or send /new for your own."),
    "link_is_used_up": N_("{limit} people have come by that link, which is the limit."),
    "needs_the_link": N_("That table is by invitation. Ask its host for the link."),
    "removed_from_table": N_("You were removed from that table, so its link does not let you in."),
    "too_many_tables": N_("You can host {limit} tables at a time. Finish one, or /leave it."),
    "too_many_tables_today": N_("You can open {limit} tables a day. A rematch does not count."),
    "too_many_readers": N_("This match has {limit} watchers already, which is the limit."),
    "too_many_matches": N_("A group can have {limit} slow or scheduled matches at a time."),
    "too_many_waiting": N_("{limit} guests are waiting already. Try again in a moment."),
    "too_much_talk": N_("Everyone is talking at once. Try again in a moment."),
    "topic_first": N_("Tap what you want to say first, then the name."),
    "tournament_full": N_("The tournament is full: it takes {limit} people."),
    "tournament_has_begun": N_(
        "The tournament has begun. You can watch a table from its scoreboard."
    ),
    "tournament_is_on": N_(
        "A tournament is on here, and its tables play in private. /status shows it."
    ),
    "tournament_over": N_("That tournament is over."),
    "turn_extended_enough": N_("A turn can be extended only {limit} times."),
    "turn_length": N_("A turn lasts from 15 seconds to 7 days."),
    "unknown_button": N_("I do not know that button."),
    "unknown_command": N_("I do not know that command. /help lists them."),
    "vote_is_open": N_("Another vote is open. Let it finish first."),
    "wait_to_be_let_in": N_("Not yet. Wait a minute, or ask somebody in the lobby to let you in."),
    "vote_is_over": N_("That vote is over."),
    "voted_enough": N_("You have lost {limit} votes in this match, and cannot ask for another."),
    "voted_this_turn": N_("That was just voted down. It can be asked again next turn."),
    "watch_in_group": N_("I know of no match for you to watch. Send /watch in its group."),
    "watch_taking_part": N_("You are part of this match, so you cannot watch it. Try /me."),
}
