"""The character card. Until its spoiler is opened, it looks the same for every character."""

from gamecore.rules.deathnote import Character, View
from telegrambot.games.deathnote.words import PORTRAITS, character_name
from telegrambot.text import Markup, _, blocks, bold, lines, spoiler
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.add("deathnote.card")
def card_screen(scene: Scene) -> Screen:
    return card_for(scene, scene.view)


def card_for(scene: Scene, view: View) -> Screen:
    assert view.me is not None
    character = view.me.character
    identity = _("You are {character}.", character=bold(character_name(character)))
    rules = tap(_("📖 Rules"), "rules", scene.match.game, "overview", "new")
    return Screen(
        blocks(
            scene.heading(_("🎴 Your character")),
            _("Make sure that nobody is looking, then tap the hidden text. Never show this card."),
            spoiler(blocks(identity, description(character))),
        ),
        [[rules, tap(_("🖌 Forge a card"), "forge", scene.match.code)]],
        secret=True,
        picture=f"deathnote-{character}",
    )


def description(character: Character) -> Markup:
    portrait = PORTRAITS[character]
    return lines(
        _("🎯 <b>Goal</b> {text}", text=_(portrait.goal)),
        _("✨ <b>Power</b> {text}", text=_(portrait.power)),
        _("💡 <b>Tip</b> {text}", text=_(portrait.tip)),
    )
