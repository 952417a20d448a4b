"""Runs a command, normally pytest, with the tests pointed at a private PostgreSQL and Redis.

python -m tools.with_servers pytest -m "not browser and not server"
"""

import os
import subprocess
import sys

from tools import servers


def main() -> int:
    with servers.postgres(durable=False) as database, servers.redis() as broker:
        urls = {"SASIN_TEST_DATABASE_URL": database.url, "SASIN_TEST_BROKER_URL": broker.url}
        return subprocess.call(sys.argv[1:], env=os.environ | urls)


if __name__ == "__main__":
    sys.exit(main() if sys.argv[1:] else __doc__)
