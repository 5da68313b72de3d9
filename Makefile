PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run serve test lint bench screenshots snapshots gallery monkey soak installs

run: $(VENV)/app-installed
	$(BIN)/angela

serve: $(VENV)/server-installed
	$(BIN)/angela serve $(ARGS)

test: $(VENV)/tools-installed
	$(BIN)/pytest --numprocesses 3 --dist worksteal -rs

lint: $(VENV)/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/tools-installed
	$(BIN)/python -m benchmarks $(ONLY)

monkey: $(VENV)/tools-installed
	$(BIN)/python -m tests.monkey 100000

soak: $(VENV)/tools-installed
	$(BIN)/python -m benchmarks soak

installs: $(VENV)/tools-installed
	$(BIN)/python -m tests.installs $(PYTHONS)

snapshots: $(VENV)/tools-installed
	$(BIN)/pytest --snapshot-update tests/angela_tui/screens/test_snapshots.py

screenshots: $(VENV)/tools-installed
	$(BIN)/python -m screenshots

gallery: $(VENV)/tools-installed
	$(BIN)/python -m screenshots.gallery .cache/gallery $(ONLY)

$(VENV)/app-installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) .
	touch $@

$(VENV)/server-installed: $(VENV)/app-installed
	$(INSTALL) ".[serve]"
	touch $@

$(VENV)/tools-installed: $(VENV)/app-installed
	$(INSTALL) ".[dev]"
	touch $@
