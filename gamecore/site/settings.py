"""Django's settings, taken from the environment. docs/operators/settings.md lists the variables."""

from urllib.parse import urlsplit

from gamecore.site import environment
from gamecore.site.panel_settings import *  # noqa: F403
from gamecore.site.panel_settings import PANEL_APPS, PANEL_MIDDLEWARE

TELEGRAM_BOT_TOKEN = environment.bot_token()
TELEGRAM_API_URL = environment.web_address("TELEGRAM_API_URL") or "https://api.telegram.org"
SASIN_PLAYGROUND = not TELEGRAM_BOT_TOKEN
SASIN_DATA_DIR = environment.data_dir()
SASIN_PUBLIC_URL = environment.public_url()
SASIN_METRICS_TOKEN = environment.text("SASIN_METRICS_TOKEN")
SASIN_RATE_LIMITS = environment.switch("SASIN_RATE_LIMITS", default=not SASIN_PLAYGROUND)
SASIN_PRESENTER = "telegrambot.presenter.TelegramPresenter"
# Timers due within this many seconds are handed to Celery; later ones wait in the database.
SASIN_TIMER_LOOKAHEAD = 7.0
CELERY_BROKER_URL = environment.broker_url()

SECRET_KEY = environment.secret_key(SASIN_DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SASIN_PUBLIC_URL:
    _public = urlsplit(SASIN_PUBLIC_URL)
    ALLOWED_HOSTS.append(_public.hostname or "")
    CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]
if SASIN_PUBLIC_URL.startswith("https:") and not SASIN_PLAYGROUND:
    # Sasin speaks plain HTTP, so an HTTPS address means a proxy in front of it.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
SASIN_TRUSTED_PROXIES = environment.text("SASIN_TRUSTED_PROXIES") or "127.0.0.1,::1"

DATABASES = {
    "default": environment.database(
        SASIN_DATA_DIR / ("playground.sqlite3" if SASIN_PLAYGROUND else "sasin.sqlite3")
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    *PANEL_APPS,
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "gamecore",
    "telegrambot",
    # So that Django finds the template and the stylesheet of each game's drawing.
    "telegrambot.games.deathnote",
    "telegrambot.games.phantom",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *PANEL_MIDDLEWARE,
]
ROOT_URLCONF = "gamecore.site.urls"

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en"
# The one list, for the bot and the panel. docs/developers/translations.md says how to add to it.
LANGUAGES = [("ko", "한국어"), ("en", "English")]
TIME_ZONE = "UTC"
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"()": "gamecore.site.logs.TextFormatter"},
        "json": {"()": "gamecore.site.logs.JsonFormatter"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": environment.choice("SASIN_LOG_FORMAT", "text", "json"),
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "gamecore": {"level": "INFO"},
        "telegrambot": {"level": "INFO"},
    },
}
