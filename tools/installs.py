"""Installs Sasin as a user would, and plays a match with it from outside the checkout.

python -m tools.installs [wheel] [git]
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from telegrambot.emulator import Telegram, serve
from tools.cluster import ROOT, Process, environment
from tools.friends import Friends
from tools.servers import free_port

PACKAGES = ("gamecore", "telegrambot", "adminpanel")
WAYS = ("wheel", "git")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="wheel|git", default=WAYS)
    ways = parser.parse_args().ways
    if not set(ways) <= set(WAYS):
        parser.error(f"choose from {' and '.join(WAYS)}")
    # pip makes a partial clone. Of a shallow checkout, that makes git fork fetches without end.
    if "git" in ways and _git("rev-parse", "--is-shallow-repository").strip() == "true":
        sys.exit("pip cannot install from a shallow checkout. Run `git fetch --unshallow` first.")
    for way in ways:
        with tempfile.TemporaryDirectory(prefix="sasin-install-") as name:
            folder = Path(name)
            sasin = install(way, folder)
            check_files(folder, committed_only=way == "git")
            try:
                open_pages(sasin, folder)
                play_match(sasin, folder)
            except BaseException:
                print((folder / "sasin.log").read_text(), file=sys.stderr)
                raise
        print(f"{way}: installed, played a match in Korean, and served its pages")


def install(way: str, folder: Path) -> str:
    """Into a new environment. Returns its `sasin` command."""
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    pip = [str(folder / "venv/bin/pip"), "--quiet", "--disable-pip-version-check"]
    source = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
        source = str(next(folder.glob("sasin-*.whl")))
    subprocess.run([*pip, "install", "-c", ROOT / "constraints.txt", source], check=True)
    return str(folder / "venv/bin/sasin")


def check_files(folder: Path, *, committed_only: bool) -> None:
    """Also the templates, pictures and catalogues that one match does not touch."""
    listing = ["ls-tree", "-r", "--name-only", "HEAD"] if committed_only else ["ls-files"]
    names = _git(*listing, "--", *PACKAGES)
    installed = next(folder.glob("venv/lib/*/site-packages"))
    missing = [name for name in names.splitlines() if not (installed / name).exists()]
    expect(not missing, f"not installed: {missing}")


def play_match(sasin: str, folder: Path) -> None:
    telegram = Telegram()
    with serve(telegram) as url:
        bot = {"TELEGRAM_API_URL": url, "TELEGRAM_BOT_TOKEN": telegram.token}
        with _process(
            sasin, folder, free_port(), SASIN_RATE_LIMITS="off", **bot
        ).start() as process:
            friends = Friends(telegram, "ko")
            friends.begin()
            while not friends.over:
                friends.play_turn()
            expect(process.stop() == 0, f"no clean stop:\n{process.output}")
    expect(re.search("[가-힣]", friends.group.bot_messages[-1].text), "the result is not in Korean")
    for user in friends.users:
        expect(any(message.photo for message in user.bot_messages), "a card has no picture")


def open_pages(sasin: str, folder: Path) -> None:
    port = free_port()
    with (
        _process(sasin, folder, port).start(),
        httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as browser,
    ):
        for path in ("/play/", "/admin/"):
            page = browser.get(f"http://127.0.0.1:{port}{path}").raise_for_status()
            assets = re.findall(r'(?:href|src)="([^"]+\.(?:css|js|svg))"', page.text)
            expect(assets, f"{path} has no style sheet")
            for asset in assets:
                browser.get(page.url.join(asset)).raise_for_status()


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True)


def _process(sasin: str, folder: Path, port: int, **variables: str) -> Process:
    env = environment(folder / "data", PYTHONPATH="", **variables)
    return Process([sasin, "run", "--port", str(port)], env, folder / "sasin.log")


def expect(condition: object, problem: str) -> None:
    if not condition:
        sys.exit(f"The installed Sasin is broken: {problem}")


if __name__ == "__main__":
    main()
