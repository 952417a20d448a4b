"""What the group and its players are told when somebody runs the table."""

from gamecore.actions.hosting import table_controls
from gamecore.actions.turns import pauses
from gamecore.models import Match, Player
from gamecore.models.hosting import Vote
from telegrambot.screens.base import Scene, Screen, screen, tap
from telegrambot.screens.board import clock_line
from telegrambot.screens.notices import about, notice
from telegrambot.screens.refusals import reasons
from telegrambot.text import N_, Markup, _, blocks, bold, countdown, duration, lines


def label_of(scene: Scene, player_id: int | None) -> str:
    """Their label in this match, or else their name."""
    for seat in scene.seats:
        if player_id is not None and seat.player_id == player_id:
            return seat.label
    return Player.objects.get(pk=player_id or 0).name


def _actor(scene: Scene) -> Markup:
    if "by" not in scene.params:
        return _("The bot's operator")
    if scene.params["by"] is None:
        return _("An anonymous admin")
    return bold(label_of(scene, scene.params["by"]))


@screen("notice.extended")
def extended(scene: Scene) -> Screen:
    length = duration(scene.params["seconds"])
    text = _("⏱ {actor} added {length}.", actor=_actor(scene), length=length)
    return notice(scene, text)


@screen("notice.hurried", perishable=True)
def hurried(scene: Scene) -> Screen | None:
    if not scene.same_phase or scene.match.deadline is None:
        return None
    if scene.params["notes"]:
        text = _("📥 {actor} called for the notes. Write yours now.", actor=_actor(scene))
    else:
        text = _("⏩ {actor} cut the time for this move short.", actor=_actor(scene))
    return notice(scene, lines(text, clock_line(scene)), silent=False)


@screen("private.hurried", perishable=True)
def hurried_in_private(scene: Scene) -> Screen | None:
    return _your_move(scene, _("⏰ The deadline was brought forward"))


@screen("notice.collected")
def collected(scene: Scene) -> Screen:
    return notice(scene, _("📥 {actor} had the notes collected.", actor=_actor(scene)))


@screen("notice.paused", perishable=True)
def paused(scene: Scene) -> Screen | None:
    match = scene.match
    if (
        match.stop_reason != pauses.BREAK
        or table_controls.pauses_left(match) != scene.params["left"]
    ):
        return None
    text = _(
        "⏸ {actor} paused the match. It goes on by itself after {length}. Pauses left: {left}.",
        actor=_actor(scene),
        length=duration(scene.params["seconds"]),
        left=scene.params["left"],
    )
    return notice(scene, text, tap(_("▶️ Resume"), "resume", scene.match.code), silent=False)


@screen("notice.resumed")
def resumed(scene: Scene) -> Screen:
    text = _("▶️ {actor} resumed the match.", actor=_actor(scene))
    return notice(scene, text, silent=False)


@screen("private.resumed", perishable=True)
def resumed_in_private(scene: Scene) -> Screen | None:
    return _your_move(scene, _("▶️ The match goes on"))


def _your_move(scene: Scene, title: str) -> Screen | None:
    if not (scene.match.status == Match.Status.RUNNING and scene.same_phase and scene.owes_move):
        return None
    advice = _("You have yet to move. Use the buttons above, or /me.")
    return Screen(blocks(scene.heading(title), lines(advice, clock_line(scene))))


@screen("notice.host_changed")
def host_changed(scene: Scene) -> Screen:
    name = bold(label_of(scene, scene.params["player"]))
    return notice(scene, _("👑 {name} takes over as the host.", name=name))


@screen("notice.kicked")
def kicked(scene: Scene) -> Screen:
    name = bold(label_of(scene, scene.params["player"]))
    if "vote" in scene.params:
        text = _("🚪 {name} was voted out of the match.", name=name)
    else:
        text = _("🚪 {actor} removed {name} from the match.", actor=_actor(scene), name=name)
    seated = "about" in scene.params and scene.match.live
    return notice(scene, lines(text, _("A computer player has the seat.") if seated else None))


@screen("private.kicked")
def kicked_in_private(scene: Scene) -> Screen:
    return Screen(scene.heading(_("You were removed from this match.")))


@screen("notice.aborted")
def aborted(scene: Scene) -> Screen | None:
    if scene.room.private:
        return None
    return notice(scene, _("🛑 {actor} called the match off.", actor=_actor(scene)))


@screen("notice.replaced")
def replaced(scene: Scene) -> Screen:
    params = scene.params
    former = params["computer"] if "computer" in params else label_of(scene, params["former"])
    names = {"name": about(scene), "former": bold(former)}
    if params.get("by") == params["player"]:
        return notice(scene, _("🙋 {name} joins, in the seat of {former}.", **names))
    text = _("🔄 {actor} gave the seat of {former} to {name}.", actor=_actor(scene), **names)
    return notice(scene, text)


@screen("private.replaced")
def replaced_in_private(scene: Scene) -> Screen:
    return Screen(scene.heading(_("🔄 Your seat has gone to another person")))


@screen("private.seated_late")
def seated_late(scene: Scene) -> Screen:
    advice = _(
        "The match is under way, and your cards follow. "
        "What the seat has done so far counts as yours, so look it over."
    )
    return Screen(blocks(scene.heading(_("✅ You have a seat")), advice))


@screen("notice.vote")
def vote_screen(scene: Scene) -> Screen:
    vote = scene.match.votes.get(pk=scene.params["vote"])
    actor = bold(label_of(scene, vote.opened_by_id))
    if vote.target_id is None:
        question = _("🗳 {actor} asks to call the match off.", actor=actor)
    else:
        name = bold(label_of(scene, vote.target_id))
        question = _("🗳 {actor} asks to remove {name}.", actor=actor, name=name)
    tally = _(
        "For: {ayes} · Against: {noes} · Needed: {needed}",
        ayes=len(vote.ayes),
        noes=len(vote.noes),
        needed=vote.needed,
    )
    if vote.status == Vote.Status.PASSED:
        return notice(scene, lines(question, tally, _("✅ The vote passed.")))
    if vote.status == Vote.Status.FAILED or not scene.match.live:
        return notice(scene, lines(question, tally, _("❌ The vote failed.")))
    closes = _(
        "Only players vote, and the match goes on meanwhile. Closes: {when}",
        when=countdown(vote.closes_at, scene.room.zone),
    )
    return notice(
        scene,
        lines(question, tally, closes),
        tap(_("👍 For"), "vote", scene.match.code, vote.pk, 1),
        tap(_("👎 Against"), "vote", scene.match.code, vote.pk, 0),
        silent=False,
    )


reasons(
    clock_stands=N_("The clock has not started yet. Try again in a moment."),
    closed_to_newcomers=N_("This match takes no more players. /notify tells you of the next."),
    extend_usage=N_("I did not understand that. Try /extend or /extend 1m."),
    extension_length=N_("An extension lasts from {least} seconds to the length of a turn."),
    fixed_collection=N_("This match is collected at fixed times, which nobody can move."),
    host_or_admin_only=N_("Only the host and the group's admins can do that."),
    hurried_enough=N_("Only {limit} moves can be cut short in a match."),
    in_no_match=N_("You are in no match."),
    kick_yourself=N_("To give up your own place, use /leave."),
    match_extended_enough=N_("A match can be extended only {limit} times."),
    no_free_seat=N_("The match has begun, and no seat is free. /notify tells you of the next."),
    nobody_to_hurry=N_("No person owes a move now."),
    nobody_to_kick=N_("There is no such person to remove."),
    not_impartial=N_("Nobody can hand out a seat in a match that they play in, or to themselves."),
    not_your_question=N_("That question is for somebody else."),
    paused_enough=N_("A match can be paused only {limit} times."),
    room_unreachable=N_("The match goes on by itself once I can write in the group."),
    seat_is_out=N_("That seat is out of play."),
    seat_was_held=N_(
        "A seat that another person has held cannot be taken: you would see their card. "
        "/notify tells you of the next match."
    ),
    seen_a_seat=N_("Whoever has had a seat in this match cannot take another."),
    soon_anyway=N_("The deadline is close already, and those who have yet to move keep that time."),
    too_late_to_join=N_("It is too late to join this match. /notify tells you of the next."),
    turn_extended_enough=N_("A turn can be extended only {limit} times."),
    vote_is_open=N_("Another vote is open. Let it finish first."),
    vote_is_over=N_("That vote is over."),
    voted_enough=N_("You have lost {limit} votes in this match, and cannot ask for another."),
    voted_this_turn=N_("That was just voted down. It can be asked again next turn."),
)
