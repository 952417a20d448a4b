# Every part as its own container, behind HTTPS. See docs/operators/deploying.md.
name: sasin

x-sasin: &sasin
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s # Running matches are told before a process exits.
  environment:
    TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?put the token from BotFather in .env}
    SASIN_PUBLIC_URL: https://${SASIN_DOMAIN:?put the host name of this server in .env}
    SASIN_METRICS_TOKEN: ${SASIN_METRICS_TOKEN:-}
    SASIN_PING_URL: ${SASIN_PING_URL:-}
    SASIN_BACKUP_HOURS: ${SASIN_BACKUP_HOURS:-}
    SASIN_BACKUP_KEEP: ${SASIN_BACKUP_KEEP:-}
    # Only Caddy can reach the web containers from outside.
    SASIN_TRUSTED_PROXIES: "*"
    DATABASE_URL: postgres://sasin@postgres/sasin
    PGPASSWORD: ${POSTGRES_PASSWORD:?put a random password in .env}
    CELERY_BROKER_URL: redis://redis/0
  volumes:
    - data:/data # Holds the secret key, which every process must share, and the backups.
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  web:
    <<: *sasin
    command: [web, --host, 0.0.0.0]
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  poller:
    <<: *sasin
    command: [poller]

  sender:
    <<: *sasin
    command: [sender]
    deploy:
      replicas: 2

  worker:
    <<: *sasin
    command: [worker]
    deploy:
      replicas: 2

  beat:
    <<: *sasin
    command: [beat]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sasin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a random password in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, sasin]
      interval: 5s
      retries: 20

  redis:
    image: redis:7
    restart: unless-stopped
    # Every timer is a row in PostgreSQL, so Redis need keep nothing.
    command: [redis-server, --save, "", --appendonly, "no"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${SASIN_DOMAIN:?put the host name of this server in .env}", --to, "web:8000"]
    ports: ["80:80", "443:443"]
    volumes:
      - caddy:/data

volumes:
  data:
  postgres:
  caddy:
