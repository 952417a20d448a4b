"""/rules: each game's overview, and a page for every character and card."""

from gamecore.games import GAMES
from telegrambot.games.registry import TELEGRAM_GAMES, game_title
from telegrambot.text import Markup, _, blocks, bold
from telegrambot.ui import Button, Scene, Screen, Screens, in_rows, tap

screens = Screens()


@screens.add("manual", long=True)
def manual(scene: Scene) -> Screen:
    game = scene.params["game"]
    pages = TELEGRAM_GAMES[game].guide.pages()
    overview = next(iter(pages))
    key = scene.params.get("page", overview)
    page = pages[key]
    text = blocks(Markup("{} · {}").format(bold(game_title(game)), bold(page.title)), page.text)
    if page.picture:
        return Screen(
            text, [[tap(_("‹ All pages"), "rules", game, overview, "new")]], picture=page.picture
        )
    others = [tap(game_title(other), "rules", other, overview) for other in GAMES if other != game]
    if not scene.private:
        # One person's browsing should neither fill the group nor turn the page for the others.
        more = scene.link(_("📖 Every page, in private"), f"rules_{game}")
        return Screen(text, [[more], others], silent=True)

    def buttons(*, pictured: bool) -> list[Button]:
        return [
            tap(other.title, "rules", game, name)
            for name, other in pages.items()
            if name != key and bool(other.picture) == pictured
        ]

    rows = [*in_rows(buttons(pictured=False), 3), *in_rows(buttons(pictured=True), 3), others]
    return Screen(text, rows)
