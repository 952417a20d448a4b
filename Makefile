PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PARALLEL := $(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal
# Many tests start Sasin as a process, which would otherwise compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run party demo test test-all test-thorough test-rest test-postgres test-installs release-data lint dev

run: .venv/.runtime
	@exec $(BIN)/sasin run $(ARGS)

party: .venv/.runtime
	@TELEGRAM_BOT_TOKEN= DATABASE_URL= exec $(BIN)/sasin party $(ARGS)

demo: .venv/.runtime
	@TELEGRAM_BOT_TOKEN= DATABASE_URL= $(BIN)/sasin demo_data
	@TELEGRAM_BOT_TOKEN= DATABASE_URL= exec $(BIN)/sasin run $(ARGS)

test: dev
	$(PARALLEL) -m "not browser and not server and not thorough" $(ARGS)

test-all: test test-thorough test-rest

# The long tests, and the further languages and cases of others.
test-thorough: dev
	$(PARALLEL) -m "thorough and not browser and not server" $(ARGS)

# The tests that need Chromium, PostgreSQL or Redis.
test-rest: dev
	$(BIN)/pytest -q -m "browser or server" $(ARGS)

# The first two again, on a PostgreSQL and a Redis that are started for it.
test-postgres: dev
	$(BIN)/python -m tools.with_servers $(MAKE) test test-thorough

# The wheel and `pip install git+file://...`, each playing a match outside the checkout.
test-installs: dev
	$(BIN)/python -m tools.installs

# This version's offered names and data, for the upgrade tests. See docs/developers/releases.md.
release-data: dev
	$(BIN)/python -m tests.upgrade.offered
	$(BIN)/pytest -q tests/upgrade/make_data.py

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

dev: .venv/.dev

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sasin needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Sasin into .venv ..."
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Sasin and its test tools into .venv ..."
	@$(INSTALL) -e ".[dev]"
	@touch $@ .venv/.runtime
