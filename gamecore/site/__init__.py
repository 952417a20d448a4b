"""Settings, the command line, and the ASGI and Celery apps."""
