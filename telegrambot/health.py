"""Whether this process can do its job, for a load balancer or an uptime monitor."""

from django.db import Error
from django.http import HttpRequest, JsonResponse

from gamecore.actions import hearing


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        heard = hearing.is_hearing()
    except Error:
        return JsonResponse({"database": False}, status=503)
    return JsonResponse({"database": True, "telegram": heard})
