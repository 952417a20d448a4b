"""A real Celery worker and beat, as threads of this process."""

import logging
import threading
from datetime import timedelta
from typing import Any

from celery.beat import ScheduleEntry, Scheduler, SchedulingError, Service
from celery.worker import state

from gamecore.site.celery import app
from telegrambot.steady_clock import SteadyClock

logger = logging.getLogger(__name__)


class Worker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="worker", daemon=True)
        app.loader.import_default_modules()
        self._controller: Any = app.WorkController(
            pool_cls="solo",
            # Celery's event loop can rest for a second after every ten tasks that fall due.
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )

    def run(self) -> None:
        self._controller.start()

    def stop(self) -> None:
        """Tasks that are still waiting are rows, which a sweep finds."""
        state.should_stop = 0  # type: ignore[assignment]
        # An idle worker takes seconds to notice, and a task that is cut short only rolls back.
        self.join(timeout=0.5)


class _Scheduler(Scheduler):
    """Celery's default one keeps files in the working directory."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._clock = SteadyClock()

    def tick(self, *arguments: Any, **named: Any) -> float:
        """After a step back, Celery would wait for the system clock to pass the last runs again."""
        before = self._clock.stepped_back
        self._clock.now()
        if step := timedelta(seconds=self._clock.stepped_back - before):
            for entry in self.schedule.values():
                entry.last_run_at = entry.last_run_at and entry.last_run_at - step
            self.populate_heap()
        return super().tick(*arguments, **named)

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        try:
            self.apply_async(entry, producer=producer, advance=False)
        except SchedulingError as error:
            logger.warning("%s", error)  # Without the two tracebacks that Celery would add.


class Beat(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="beat", daemon=True)
        self._service: Any = Service(app, max_interval=1, scheduler_cls=_Scheduler)

    def run(self) -> None:
        app.set_current()
        self._service.start()

    def stop(self) -> None:
        """Celery's own embedded beat would wait for ever here for a thread that has died."""
        self._service.stop()
        self.join(timeout=2)
