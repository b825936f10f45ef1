# Each target sets up what it needs in a private environment. ARGS is passed on to the program:
#   make run ARGS="--game onetwo"        make test ARGS="-k stick"

PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)) python3)
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# A folder with Pyxel's browser runtime and Pyodide: see docs/web.md.
RUNTIME ?=
# The browser for test-web: chromium, firefox or webkit.
ENGINE ?=
PORT ?=
WEB := $(BIN)/python -m tools.web

TOOLS := bench arena train screenshots monkey art dist
.PHONY: run host test goldens lint web serve test-web test-packages $(TOOLS)

run: $(VENV)/.play
	@RUNTIME="$(RUNTIME)" $(BIN)/python -m deckhand $(ARGS)

host: $(VENV)/.play
	@$(BIN)/python -m deckhand host $(if $(PORT),--port $(PORT)) \
		$(if $(RUNTIME),--runtime "$(RUNTIME)") $(ARGS)

test: $(VENV)/.develop
	$(BIN)/python -m pytest --numprocesses auto $(ARGS)

goldens: $(VENV)/.develop
	UPDATE_GOLDENS=1 $(BIN)/python -m pytest --numprocesses auto $(ARGS)

test-web: $(VENV)/.develop
	RUNTIME="$(RUNTIME)" ENGINE="$(ENGINE)" $(BIN)/python -m pytest -m browser -rs $(ARGS)

test-packages: $(VENV)/.develop
	$(BIN)/python -m pytest -m packages -rs $(ARGS)

lint: $(VENV)/.develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m tools.lint_encodings
	$(BIN)/mypy

train: export OPENBLAS_NUM_THREADS = 1
$(TOOLS): $(VENV)/.develop
	RUNTIME="$(RUNTIME)" $(BIN)/python -m tools.$@ $(ARGS)

web: $(VENV)/.develop
	$(WEB) build $(if $(RUNTIME),--runtime "$(RUNTIME)")

# Serves the site that `make web` last built, and builds one if there is none or RUNTIME is given.
serve: $(VENV)/.develop $(if $(RUNTIME),web,$(if $(wildcard dist/web/index.html),,web))
	$(WEB) serve --port $(or $(PORT),8000)

$(VENV)/.play: pyproject.toml | $(VENV)/.created
	@echo "Installing Pyxel and the link libraries in $(VENV)"
	@$(PIP) --editable .
	@touch $@

$(VENV)/.develop: pyproject.toml | $(VENV)/.created
	@echo "Installing the development tools in $(VENV)"
	@$(PIP) --editable ".[dev]"
	@touch $@ $(VENV)/.play

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Deckhand needs Python 3.11 or newer. Found: $$($(PYTHON) --version 2>&1)." \
			"Install one, or name it: make PYTHON=/path/to/python3.11" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Could not create $(VENV). Debian and Ubuntu need: apt install python3-venv" >&2; exit 1; }
	@touch $@
