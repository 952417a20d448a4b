"""Whether this process can do its job, for a load balancer or an uptime monitor."""

import asyncio

from django.db import Error
from starlette.requests import Request
from starlette.responses import JSONResponse

from gamecore.actions import receiving
from gamecore.site import disk
from telegrambot.database.threads import in_database
from telegrambot.operations import disk_space

PATIENCE_SECONDS = 5
DISK_FULL: dict[str, object] = {"database": False, "disk": "full"}


async def healthz(request: Request) -> JSONResponse:
    """Answers 200 even while no update arrives: out of service, this process would get none."""
    try:
        body = await asyncio.wait_for(in_database(_check), PATIENCE_SECONDS)
    except (Error, TimeoutError) as error:
        body = DISK_FULL if disk.explains(error) else {"database": False}
    return JSONResponse(body, 200 if body["database"] else 503)


def _check() -> dict[str, object]:
    if disk_space.database_is_full():
        return DISK_FULL
    return {"database": True, "telegram": receiving.is_receiving()}
