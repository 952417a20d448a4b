"""The panel speaks fewer languages than the bot: English, and those that it has a catalogue for."""

from pathlib import Path

from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from gamecore.site.languages import language_names

_LOCALE = Path(__file__).parent / "locale"


def panel_languages() -> dict[str, str]:
    return {
        code: name
        for code, name in language_names().items()
        if code == "en" or (_LOCALE / translation.to_locale(code)).is_dir()
    }


class PanelLocaleMiddleware(LocaleMiddleware):
    """A browser that prefers another language gets its next choice, not a half-translated page."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        offered = panel_languages()
        if translation.get_language() not in offered:
            accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
            codes = (code.partition("-")[0] for code, _weight in accepted)
            translation.activate(next((code for code in codes if code in offered), "en"))
