"""What the group and the players are told when somebody uses a table control."""

from gamecore.actions.hosting import table_controls
from gamecore.actions.turns import pauses
from gamecore.models import Match, Vote
from gamecore.refusal import Refusal
from telegrambot.refusals import explain
from telegrambot.text import Markup, _, bold, countdown, duration, lines
from telegrambot.ui import Scene, Screen, Screens, in_rows, tap
from telegrambot.ui.board import clock_line
from telegrambot.ui.notices import move_reminder, notice, private_notice, subject_name

screens = Screens()


def _actor(scene: Scene) -> Markup:
    if "by" not in scene.params:
        return _("The bot's operator")
    if scene.params["by"] is None:
        return _("An anonymous admin")
    return bold(scene.label_of(scene.params["by"]))


@screens.add("table.extend")
def extend_question(scene: Scene) -> Screen | None:
    """For an /extend whose length was not understood."""
    match = scene.match
    if match.status != Match.Status.RUNNING or match.phase != scene.params["phase"]:
        return None
    so_far = table_controls.extensions_this_turn(match)
    shortest = table_controls.SHORTEST_EXTENSION_SECONDS
    lengths = sorted({max(match.turn_seconds // part, shortest) for part in (1, 2, 4)})
    buttons = [
        tap(_("⏱ Add {length}", length=duration(n)), "extend", match.code, match.phase, so_far, n)
        for n in lengths
    ]
    return Screen(explain(Refusal("extend_usage")), in_rows(buttons, 2), silent=True)


@screens.announcement("extended")
def extended(scene: Scene) -> Screen:
    length = duration(scene.params["seconds"])
    text = _("⏱ {actor} added {length}.", actor=_actor(scene), length=length)
    return notice(scene, text)


@screens.announcement("hurried", perishable=True)
def hurried(scene: Scene) -> Screen | None:
    if not scene.same_phase or scene.match.deadline is None:
        return None
    if scene.params["notes"]:
        text = _("📥 {actor} called for the notes. Write yours now.", actor=_actor(scene))
    else:
        text = _("⏩ {actor} cut the time for this move short.", actor=_actor(scene))
    return notice(scene, lines(text, clock_line(scene)), silent=False)


@screens.private_notice("hurried", perishable=True)
def hurried_in_private(scene: Scene) -> Screen | None:
    return _your_move(scene, _("⏰ The deadline was brought forward"))


@screens.announcement("collected")
def collected(scene: Scene) -> Screen:
    return notice(scene, _("📥 {actor} had the notes collected.", actor=_actor(scene)))


@screens.announcement("paused", perishable=True)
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


@screens.announcement("resumed")
def resumed(scene: Scene) -> Screen:
    text = _("▶️ {actor} resumed the match.", actor=_actor(scene))
    return notice(scene, text, silent=False)


@screens.private_notice("resumed", perishable=True)
def resumed_in_private(scene: Scene) -> Screen | None:
    return _your_move(scene, _("▶️ The match goes on"))


def _your_move(scene: Scene, title: str) -> Screen | None:
    advice = _("You have yet to move. Use the buttons above, or /me.")
    running = scene.match.status == Match.Status.RUNNING
    return move_reminder(scene, title, advice) if running else None


@screens.announcement("host_changed")
def host_changed(scene: Scene) -> Screen:
    name = bold(scene.label_of(scene.params["player"]))
    return notice(scene, _("👑 {name} takes over as the host.", name=name))


@screens.announcement("kicked")
def kicked(scene: Scene) -> Screen:
    name = bold(scene.label_of(scene.params["player"]))
    if "vote" in scene.params:
        text = _("🚪 {name} was voted out of the match.", name=name)
    else:
        text = _("🚪 {actor} removed {name} from the match.", actor=_actor(scene), name=name)
    seated = "about" in scene.params and scene.match.live
    return notice(scene, lines(text, _("A computer player has the seat.") if seated else None))


@screens.private_notice("kicked")
def kicked_in_private(scene: Scene) -> Screen:
    return private_notice(scene, _("You were removed from this match."))


@screens.announcement("aborted")
def aborted(scene: Scene) -> Screen | None:
    if scene.room.private:
        return None
    return notice(scene, _("🛑 {actor} called the match off.", actor=_actor(scene)))


@screens.announcement("replaced")
def replaced(scene: Scene) -> Screen:
    params = scene.params
    former = params["computer"] if "computer" in params else scene.label_of(params["former"])
    names = {"name": subject_name(scene), "former": bold(former)}
    if params.get("by") == params["player"]:
        return notice(scene, _("🙋 {name} joins, in the seat of {former}.", **names))
    text = _("🔄 {actor} gave the seat of {former} to {name}.", actor=_actor(scene), **names)
    return notice(scene, text)


@screens.private_notice("replaced")
def replaced_in_private(scene: Scene) -> Screen:
    return private_notice(scene, _("🔄 Your seat has gone to another person"))


@screens.private_notice("seated_late")
def seated_late(scene: Scene) -> Screen:
    advice = _(
        "The match is under way, and your cards follow. "
        "What the seat has done so far counts as yours, so look it over."
    )
    return private_notice(scene, _("✅ You have a seat"), advice)


def vote_question(scene: Scene, vote: Vote) -> Markup:
    actor = bold(scene.label_of(vote.opened_by_id))
    if vote.target_id is None:
        return _("🗳 {actor} asks to call the match off.", actor=actor)
    name = bold(scene.label_of(vote.target_id))
    return _("🗳 {actor} asks to remove {name}.", actor=actor, name=name)


def vote_tally(vote: Vote) -> Markup:
    return _(
        "For: {ayes} · Against: {noes} · Needed: {needed}",
        ayes=len(vote.ayes),
        noes=len(vote.noes),
        needed=vote.needed,
    )


@screens.announcement("vote")
def vote_screen(scene: Scene) -> Screen:
    vote = scene.match.votes.get(pk=scene.params["vote"])
    question, tally = vote_question(scene, vote), vote_tally(vote)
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
