"""Why something cannot be done. A feature adds its own reasons with `reasons`."""

from gamecore.discovery import import_all
from gamecore.refusal import Refusal
from telegrambot.text import N_, Markup, _

_reasons: dict[str, str] = {}


def reasons(prefix: str = "", /, **messages: str) -> None:
    """Word refusals by code, in 200 characters at most. A game's have the prefix `game.`."""
    _reasons.update({prefix + code: message for code, message in messages.items()})


def explain(refusal: Refusal) -> Markup:
    import_all("telegrambot.screens")
    if refusal.code not in _reasons:
        return _("That is not possible now.")
    return _(_reasons[refusal.code], **refusal.details)


reasons(
    addbot_usage=N_("Give a number from 1 to {limit}, as in /addbot 3."),
    admins_only=N_("Only the group's admins can do that."),
    admins_open_lobbies=N_("In this group, only admins open lobbies."),
    already_seated=N_("You already have a seat."),
    banned=N_("This bot's operator has barred you from playing."),
    buttons_only=N_("I only read buttons and commands. /me shows your cards, and /help the rest."),
    cannot_check_rights=N_("Telegram did not tell me who the admins are. Try again in a moment."),
    groups_only=N_("That works in a group. To try a game here, send /practice."),
    host_only=N_("Only the host can do that."),
    in_the_chair=N_("You are the Shinigami of this match, so you cannot take a seat."),
    join_first=N_("Tap Join first."),
    kicked=N_("You were removed from this match."),
    language_usage=N_("I speak Korean and English: /language ko or /language en."),
    lobby_already_open=N_("A lobby is already open here ({code}). /status shows it."),
    match_already_running=N_("A match is being played here ({code}). /status shows it."),
    match_is_abandoned=N_("That match was called off."),
    match_is_ended=N_("That match is over."),
    match_is_lobby=N_("The match has not begun yet."),
    match_is_paused=N_("The match is paused."),
    match_is_running=N_("The match is under way."),
    move_before_ready=N_("Write your note first, or pass. It is in our private chat."),
    new_usage=N_("I did not understand that. Try /new deathnote 3m or /new phantom 60s."),
    no_early_close=N_("This turn is not collected early."),
    no_match_here=N_("There is no match here. /new opens one."),
    no_such_match=N_("I do not know that match here."),
    nobody_seated=N_("At least one person must take a seat."),
    not_a_member=N_("That match is for the members of its group."),
    not_seated=N_("You have no seat in this match."),
    not_your_move=N_("It is not your move."),
    nothing_to_forge=N_("I forge cards only for somebody who is playing Death Note."),
    nothing_to_collect=N_("There are no notes to collect now."),
    out_of_play=N_("You are out, so you can only watch."),
    private_only=N_("Send me that in our private chat."),
    seat_taken_over=N_(
        "A computer player holds your seat. Send me /me in private to take it back."
    ),
    settings_in_group=N_("Send /settings in a group for its settings. Here, /language is all."),
    stale=N_("That button is from earlier. Use the latest message."),
    start_first=N_("Open our private chat and press Start first."),
    table_full=N_("The table is full: it has {limit} seats."),
    too_few=N_("This game needs {least} players, so {missing} more. Computer players can fill in."),
    too_long=N_("That is too long. The limit is {limit} characters."),
    too_many_matches=N_("A group can have {limit} slow or scheduled matches at a time."),
    turn_length=N_("A turn lasts from 15 seconds to 7 days."),
    unknown_button=N_("I do not know that button."),
    unknown_command=N_("I do not know that command. /help lists them."),
    which_match=N_("There are several matches here. Add one's code to the command: {codes}"),
)
