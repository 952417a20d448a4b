"""Telegram's signature, checked against the example in tma.js's documentation."""

import pytest
import time_machine

from gamecore.refusal import Refusal
from telegrambot.web.init_data import MAX_AGE_SECONDS, user_in

TOKEN = "5768337691:AAH5YkoiEuPk8-FZa32hStHTqXiLPtAEhx8"
SIGNED_AT = 1662771648
SIGNED = (
    "query_id=AAHdF6IQAAAAAN0XohDhrOrc&user=%7B%22id%22%3A279058397%2C%22first_name%22%3A%22"
    "Vladislav%22%2C%22last_name%22%3A%22Kibenko%22%2C%22username%22%3A%22vdkfrost%22%2C%22"
    "language_code%22%3A%22ru%22%2C%22is_premium%22%3Atrue%7D&auth_date=1662771648"
    "&hash=c501b71e775f74ce10e377dea85a7ea24ecd640b223ea86dfe453e0eaed2e2b2"
)


def refusal_of(init_data, token=TOKEN, age=0):
    with time_machine.travel(SIGNED_AT + age, tick=False), pytest.raises(Refusal) as refused:
        user_in(init_data, token)
    return refused.value.code


def test_the_outside_example_is_accepted_up_to_its_age_limit():
    with time_machine.travel(SIGNED_AT + MAX_AGE_SECONDS, tick=False):
        user = user_in(SIGNED, TOKEN)
    assert (user.id, user.full_name, user.language_code) == (279058397, "Vladislav Kibenko", "ru")


@pytest.mark.parametrize("age", [MAX_AGE_SECONDS + 1, -3600])
def test_it_is_refused_when_old_or_from_the_future(age):
    assert refusal_of(SIGNED, age=age) == "table.expired"


def test_another_bots_data_is_refused():
    assert refusal_of(SIGNED, token=TOKEN[:-1] + "9") == "table.unknown_visitor"


@pytest.mark.parametrize(
    "changed",
    [
        SIGNED.replace("279058397", "279058398"),
        SIGNED.replace("auth_date=1662771648", "auth_date=1662771649"),
        SIGNED + "&user=%7B%22id%22%3A1%2C%22first_name%22%3A%22x%22%7D",
        SIGNED + "&start_param=BCDFGH",
        SIGNED.partition("&hash")[0],
        SIGNED + "%C3%A9",
        SIGNED + "&a=1" * 100,
        "",
        "\ud800=%ff&hash",
    ],
    ids=range(9),
)
def test_any_change_is_refused(changed):
    assert refusal_of(changed) == "table.unknown_visitor"
