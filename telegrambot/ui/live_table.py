"""The ways from a chat to the live table. Without an address for it, there are none."""

from django.conf import settings

from gamecore.actions.hosting import invitations
from gamecore.models import Match
from telegrambot.text import Markup, _, lines
from telegrambot.ui.addresses import is_linkable
from telegrambot.ui.base import Button, Scene, tap


def is_offered() -> bool:
    """Telegram opens only an HTTPS page. The playground, which is its own Telegram, opens any."""
    site = settings.SASIN_PUBLIC_URL
    in_playground = settings.SASIN_PLAYGROUND and settings.TELEGRAM_API_URL.startswith(f"{site}/")
    return is_linkable(site) and (site.startswith("https://") or in_playground)


def table_address(match: Match) -> str:
    return f"{settings.SASIN_PUBLIC_URL}/table/{match.code}/"


def invitation_address(key: str) -> str:
    return f"{guests_site()}/table/join/{key}/"


def guests_site() -> str:
    return settings.PARTY_URL or settings.SASIN_PUBLIC_URL


def open_table_button(scene: Scene) -> Button | None:
    if not is_offered():
        return None
    text, code = _("🕹 Open the table"), scene.match.code
    if scene.private or scene.reader or scene.room.private:
        return Button(text, url=table_address(scene.match), web_app=True)
    # Telegram allows no Mini App button in a group, only a link to the bot's main one.
    if scene.bot_has_main_app:
        return Button(text, url=f"https://t.me/{scene.bot_username}?startapp={code}")
    return scene.link(text, f"table_{code}")


def guests_button(match: Match) -> Button | None:
    if not (is_offered() and invitations.may_have_guests(match)):
        return None
    if match.with_guests and invitations.key_of(match):
        return tap(_("🎟 No more guests"), "guests", match.code, 0)
    return tap(_("🎟 Invite guests"), "guests", match.code, 1)


def guests_lines(match: Match) -> Markup | None:
    if not match.with_guests:
        return None
    key = invitations.key_of(match) if is_offered() else None
    if key is None:
        return _("🎟 With guests (unrated match)")
    return lines(
        _("🎟 Open to guests (unrated match). Tap to copy the link for friends without Telegram:"),
        Markup("<code>{}</code>").format(invitation_address(key)),
    )
