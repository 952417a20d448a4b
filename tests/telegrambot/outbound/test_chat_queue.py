import math
import random

from telegrambot.models.outbound import Priority
from telegrambot.outbound.chat_queue import ChatQueue


def test_it_agrees_with_sorting_everybody_each_time():
    dice, line, waits, busy, served = random.Random(1), ChatQueue(), {}, set(), 0
    for now in range(3000):
        chat = dice.randrange(12)
        if dice.random() < 0.7:
            priority, at = dice.randrange(4), now + dice.randrange(-5, 40)
            line.add(chat, priority, at, 0)
            before = waits.get(chat, (priority, at))
            waits[chat] = min(before[0], priority), min(before[1], at)
        elif chat in busy:
            busy.remove(chat)
            line.reconsider(chat)
        ready = [chat for chat, (_, at) in waits.items() if at <= now and chat not in busy]
        first = line.first(now, busy)
        assert first == min(ready, key=lambda chat: waits[chat][0], default=None)
        coming = [at for _, at in waits.values() if at > now]
        assert line.next_time() == min(coming, default=math.inf)
        if first is not None and dice.random() < 0.3:
            assert line.take(first) == waits.pop(first)[0]
            busy.add(first)
            served += 1
    assert served > 200


def test_a_reply_overtakes_an_endless_stream_of_match_messages_but_a_slow_match_does_not():
    line, served = ChatQueue(), []
    line.add(-1, Priority.REPLY, 0, 0)
    line.add(-2, Priority.SLOW_MATCH, 0, 0)
    for now in range(100):
        line.add(now, Priority.MATCH, 0, now)
        served.append(line.first(now, ()))
        line.take(served[-1])
    assert served.index(-1) == 10
    assert -2 not in served
