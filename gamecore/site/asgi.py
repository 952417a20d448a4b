import os
from typing import cast

from django.core.asgi import get_asgi_application
from starlette.types import ASGIApp

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamecore.site.settings")
application = cast(ASGIApp, get_asgi_application())
