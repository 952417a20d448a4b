"""Whether this process can do its job, for a load balancer or an uptime monitor."""

import asyncio

from django.db import Error
from starlette.requests import Request
from starlette.responses import JSONResponse

from gamecore.actions import receiving
from telegrambot.database.threads import in_database

PATIENCE_SECONDS = 5


async def healthz(request: Request) -> JSONResponse:
    """Answers 200 even while no update arrives: out of service, this process would get none."""
    try:
        arriving = await asyncio.wait_for(in_database(receiving.is_receiving), PATIENCE_SECONDS)
    except (Error, TimeoutError):
        return JSONResponse({"database": False}, 503)
    return JSONResponse({"database": True, "telegram": arriving})
