import random
from urllib.parse import parse_qsl

from telegrambot.emulator.api.params import decode_body


def test_form_bodies_decode_as_the_standard_library_does():
    chance = random.Random(2)
    pieces = [*"=&+%_z \t\r\n", "가", "%EA%B0%80", "%ea%b0%80", "%3D", "%25", "%0A", "%2B", "%00"]
    for _ in range(3000):
        body = "".join(chance.choices(pieces, k=chance.randrange(10)))
        assert decode_body("", body.encode()) == dict(parse_qsl(body, keep_blank_values=True))
