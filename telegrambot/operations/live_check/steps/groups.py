"""Which messages reach the bot in a group, and what it can find out about the admins."""

from telegram import Update
from telegram.constants import ChatID
from telegram.error import ChatMigrated

from telegrambot.handling.lookups import Lookup, look_up
from telegrambot.operations.live_check.session import Session
from telegrambot.operations.live_check.terminal import Skipped


async def privacy_mode(session: Session) -> None:
    group = session.group
    status = (await session.bot.get_chat_member(group, session.bot.id)).status
    if session.bot.can_read_all_group_messages or status != "member":
        raise Skipped("this bot reads every message: privacy mode is off, or it is an admin")
    await session.send(group, "Please send two messages here: first hello, and then /check")
    talk = session.inbox.from_now(lambda update: _text_in(group, update)[:1] not in ("", "/"))
    command = session.inbox.from_now(lambda update: _text_in(group, update) == "/check")
    await session.have_done(
        "In the group, send hello and then /check. Type them, with no @name and not as replies."
    )
    await session.let_updates_arrive()
    session.report.expect("Privacy mode keeps talk from the bot", talk() is None)
    session.report.expect("The last bot to post hears a bare command", command() is not None)


async def migration(session: Session) -> None:
    old, report = session.group, session.report
    if session.is_supergroup:
        raise Skipped("the group is a supergroup already")

    def new_id(update: Update) -> int | None:
        if (said := update.message) and said.migrate_from_chat_id == old:
            return said.chat.id
        return said.migrate_to_chat_id if said and said.chat.id == old else None

    start = len(session.inbox.updates)
    notice = await session.terminal.wait_for(
        "In the group's settings, set 'Chat history for new members' to Visible, and save.",
        session.inbox.from_now(new_id),
    )
    new = new_id(notice)
    assert new is not None
    session.group_id, session.is_supergroup = new, True
    session.inbox.group_ids.add(new)
    await session.let_updates_arrive()
    came = session.inbox.updates[start:]
    told = {update.message.chat.id for update in came if update.message and new_id(update)}
    report.expect("A migration is announced in the old chat and the new", told == {old, new})
    report.note(
        "The new chat gets a my_chat_member",
        any(update.my_chat_member and update.my_chat_member.chat.id == new for update in came),
    )
    await session.expect_error(
        "A message to the old chat is refused with the new id",
        session.send(old, "This should not arrive."),
        lambda error: isinstance(error, ChatMigrated) and error.new_chat_id == new,
    )


async def admins(session: Session) -> None:
    group, operator = session.group, session.inbox.operator_id
    if operator is None:
        raise Skipped("it needs the private chat")
    if not await session.terminal.ask("Do you own the group, with 'Remain anonymous' off?"):
        raise Skipped("it needs a visible admin")
    is_admin = await look_up(session.bot, Lookup("admin", group, operator))
    is_member = await look_up(session.bot, Lookup("member", group, operator))
    session.report.expect("The list of admins has the owner", is_admin is True)
    session.report.expect("getChatMember finds the owner", is_member is True)


async def anonymous_admin(session: Session) -> None:
    group, report = session.supergroup, session.report
    command = f"/check@{session.bot.username}"
    update = await session.terminal.wait_for(
        "In the group's settings, open Administrators, choose yourself and turn on "
        f"'Remain anonymous'. Then send this in the group: {command}",
        session.inbox.from_now(lambda update: _text_in(group, update).startswith("/check")),
    )
    said = update.message
    assert said is not None
    report.expect(
        "An anonymous admin's command comes from the group itself",
        bool(said.sender_chat and said.sender_chat.id == group)
        and bool(said.from_user and said.from_user.id == ChatID.ANONYMOUS_ADMIN),
    )
    button = session.button("It's me")
    await session.send(group, "Who are you?", button)
    query = await session.tap('In the group, tap "It\'s me".', button)
    await query.answer()
    report.expect("An anonymous admin's tap names the real person", not query.from_user.is_bot)
    listed = await look_up(session.bot, Lookup("admin", group, query.from_user.id))
    report.note("The list of admins has an anonymous one", listed is True)


def _text_in(chat_id: int, update: Update) -> str:
    said = update.message
    return said.text or "" if said and said.chat.id == chat_id else ""
