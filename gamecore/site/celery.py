"""The Celery app. The database holds every timer; Celery only fires them."""

from celery import Celery
from django.conf import settings

SWEEP_SECONDS = 5
EMBEDDED = settings.CELERY_BROKER_URL.startswith("memory:")

# Celery's Django fix-up would reconnect to the database around every task.
app = Celery("sasin", broker=settings.CELERY_BROKER_URL, fixups=[], include=["gamecore.tasks"])
app.conf.update(
    task_ignore_result=True,
    # A task that cannot be queued now is queued by the next sweep.
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"polling_interval": 0.1} if EMBEDDED else {},
    worker_prefetch_multiplier=0 if EMBEDDED else 4,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {
            "task": "gamecore.tasks.sweep",
            "schedule": SWEEP_SECONDS,
            "options": {"expires": SWEEP_SECONDS * 2},
        },
    },
)
