"""Django's settings, taken from the environment. docs/operators/settings.md lists the variables."""

from datetime import timedelta
from urllib.parse import urlsplit

from gamecore.site import environment, locale_folder

TELEGRAM_BOT_TOKEN = environment.bot_token()
TELEGRAM_API_URL = environment.web_address("TELEGRAM_API_URL") or "https://api.telegram.org"
SASIN_PLAYGROUND = not TELEGRAM_BOT_TOKEN
SASIN_DATA_DIR = environment.data_dir()
SASIN_PUBLIC_URL = environment.public_url()
SASIN_METRICS_TOKEN = environment.text("SASIN_METRICS_TOKEN")
# The playground must not vouch for a real bot that is down.
SASIN_PING_URL = "" if SASIN_PLAYGROUND else environment.ping_url()
SASIN_RATE_LIMITS = environment.switch("SASIN_RATE_LIMITS", default=not SASIN_PLAYGROUND)
SASIN_BACKUP_HOURS = environment.number("SASIN_BACKUP_HOURS", 24, most=720, may_be_off=True)
SASIN_BACKUP_KEEP = environment.number("SASIN_BACKUP_KEEP", 7, most=1000)
# Inside the data folder, unless it is absolute.
SASIN_BACKUP_DIR = environment.folder("SASIN_BACKUP_DIR", "backups")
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
# Where phones on the same Wi-Fi reach the table. Only `sasin party` sets it.
PARTY_URL = ""

DATABASES = {
    "default": environment.database(
        SASIN_DATA_DIR / ("playground.sqlite3" if SASIN_PLAYGROUND else "sasin.sqlite3")
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "adminpanel",
    "adminpanel.replay",
    "axes",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "gamecore",
    "telegrambot",
    "telegrambot.web",
    # So that Django finds the template and the stylesheet of each game's drawing.
    "telegrambot.games.deathnote",
    "telegrambot.games.phantom",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "adminpanel.languages.PanelLocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "adminpanel.urls"

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en"
# docs/developers/translations.md says how to add to these.
SHIPPED_LANGUAGES = [("ko", "한국어"), ("en", "English"), ("ja", "日本語")]
# The players' languages: ours, and those in the data folder.
LANGUAGES = locale_folder.with_added(SHIPPED_LANGUAGES, SASIN_DATA_DIR)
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

# Only the web pages need the rest.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 12},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 2000},
    }
}
SESSION_COOKIE_AGE = 7 * 24 * 3600
CSRF_FAILURE_VIEW = "adminpanel.views.sign_in.csrf_failure"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600

AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# By both together, so that a stranger elsewhere cannot lock an operator out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_CALLABLE = "adminpanel.views.sign_in.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
