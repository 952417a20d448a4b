"""The taps that each game's first case asks for, and a learner who makes them."""

from gamecore.ai.deathnote.first_case import KIRA, MELLO

# Each tap is its verb and the end of its data.
TAPS = {
    "deathnote": (
        ("ask", ""),
        ("topic", "character"),
        ("whom", f":{KIRA}"),
        ("g", f"1:name:{MELLO}:0"),
        ("ready", "1:1"),
        ("g", "2:switch:1"),
        ("g", f"2:name:{KIRA}:1"),
        ("ready", "2:1"),
    ),
    "phantom": (("g", "play:0:yellow"), ("g", "guess:2"), ("g", "play:0:blue"), ("g", "guess:3")),
}


def button_for(message, tap):
    verb, ending = tap
    for button in message.buttons:
        data = button.callback_data or ""
        if data.startswith(f"{verb}:") and data.endswith(ending):
            return button
    return None


def wait_for(world, user, tap):
    """The button must come to be on the chat's last message, where a newcomer looks."""
    world.advance_until(lambda: button_for(user.last, tap), limit=20)
    return button_for(user.last, tap)


def follow(world, user, taps):
    for tap in taps:
        button = wait_for(world, user, tap)
        world.tap(user, user.last, button)


def start(world, game, language="en"):
    user = world.person({"en": "Mina", "ko": "민준"}[language], language)
    world.tap(user, user.last, button_for(user.last, ("case", f"{game}:")))
    return user


def assert_solved(world, user):
    world.advance_until(lambda: user.last.text.startswith("🔰"), limit=30)
    match = world.match()
    assert (match.status, match.guided) == ("ended", True)
    assert match.seats.get(player__isnull=False).won
