import subprocess
from unittest import mock

import pytest

from tools import installs


def test_a_shallow_checkout_is_refused_before_anything_is_installed(tmp_path, monkeypatch):
    git = ["git", "-C", tmp_path, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "init", "--quiet"], check=True)
    subprocess.run([*git, "commit", "--quiet", "--allow-empty", "--no-gpg-sign", "-mA"], check=True)
    (tmp_path / ".git/shallow").write_bytes(subprocess.check_output([*git, "rev-parse", "HEAD"]))
    monkeypatch.setattr(installs, "ROOT", tmp_path)
    monkeypatch.setattr("sys.argv", ["installs"])
    # Should the check ever break, pip must still not clone this checkout.
    monkeypatch.setattr(installs, "install", mock.Mock(side_effect=AssertionError))

    with pytest.raises(SystemExit, match="git fetch --unshallow"):
        installs.main()
