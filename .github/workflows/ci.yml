name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      # .ci/run installs Debian's packages. Ubuntu's chromium package only points to a snap.
      image: python:3.11-bookworm
      # The tests kill processes, and without an init their orphans would stay as zombies.
      # Docker's default 64 MB of shared memory is too little for Chromium and PostgreSQL.
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v6
        with:
          # The install test has pip clone the checkout. From a shallow one, git fetches without end.
          fetch-depth: 0
          persist-credentials: false
      # The checkout belongs to the runner's user, and git refuses to read or clone it as root.
      - name: Let git use the checkout
        run: |
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
          git config --system --add safe.directory "$GITHUB_WORKSPACE/.git"
      - run: .ci/run
