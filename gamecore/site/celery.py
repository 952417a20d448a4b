"""The Celery app. The database holds every timer; Celery only fires them."""

from celery import Celery
from django.conf import settings

SWEEP_SECONDS = 5
BACKLOG_SECONDS = 5
EMBEDDED = settings.CELERY_BROKER_URL.startswith("memory:")
# Tasks are queued on the way of a tap, which must not wait for a broker that is down.
REDIS_OPTIONS = {
    "max_retries": 0,
    "socket_connect_timeout": 1,
    "socket_timeout": 3,
    "socket_keepalive": True,
}
FIRE_TASK = "gamecore.tasks.fire"
SECONDS_BETWEEN = {
    "gamecore.tasks.sweep": SWEEP_SECONDS,
    "gamecore.tasks.work_off_backlog": BACKLOG_SECONDS,
    "telegrambot.tasks.send_broadcasts": 5,
    "telegrambot.tasks.pulse": 10,
    "telegrambot.tasks.prune": 60,
    # It only looks whether one is due. Beat forgets at a restart, so it cannot count a day.
    "telegrambot.tasks.back_up": 30,
}

# Celery's Django fix-up would reconnect to the database around every task.
app = Celery(
    "sasin",
    broker=settings.CELERY_BROKER_URL,
    fixups=[],
    include=["gamecore.tasks", "telegrambot.tasks"],
)
app.conf.update(
    task_ignore_result=True,
    # A task that cannot be queued now is queued by the next sweep.
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"polling_interval": 0.1} if EMBEDDED else REDIS_OPTIONS,
    # A timer that waits for its moment must not keep the next task out.
    worker_prefetch_multiplier=0,
    # How long a new timer can go unnoticed while the worker waits for a later one.
    worker_timer_precision=0.2,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    beat_schedule={
        task: {"task": task, "schedule": seconds, "options": {"expires": seconds * 2}}
        for task, seconds in SECONDS_BETWEEN.items()
    },
)
