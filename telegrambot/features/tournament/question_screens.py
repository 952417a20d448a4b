"""What somebody is asked before they leave a tournament that has begun, or cancel one."""

from gamecore.models import Player
from telegrambot.features.tournament import words
from telegrambot.text import _, blocks, bold, lines
from telegrambot.ui import Scene, Screen, Screens, tap

screens = Screens()


@screens.add("tournament.question")
def question(scene: Scene) -> Screen:
    tournament, about, asker = words.tournament_of(scene), scene.params["about"], scene.params["by"]
    if about == "leave":
        name = bold(Player.objects.get(pk=asker).name)
        text = lines(
            _("{name}, do you want to leave the tournament?", name=name),
            _("If your table is playing, a computer player takes your seat, and you lose there."),
        )
        yes, no = _("Yes, leave"), _("No, stay")
    else:
        text = lines(
            bold(_("Cancel the tournament for everyone?")),
            _("Tables that have finished keep their results.") if tournament.began_at else None,
        )
        yes, no = _("Yes, cancel it"), _("No, go on")
    buttons = [
        tap(yes, "cupsure", tournament.pk, about, asker, 1, style="danger"),
        tap(no, "cupsure", tournament.pk, about, asker, 0),
    ]
    return Screen(blocks(words.title(tournament), text), [buttons], silent=True)
