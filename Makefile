# Every target does its own set-up, in .venv. Only Python 3.11+ and make are needed.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint train evaluator bench accuracy arena

run: .venv/.run
	@$(BIN)/monopoly-advisor

# The tests start the program many times, so they keep its bytecode, and only that of the modules it uses.
test: export PYTHONDONTWRITEBYTECODE :=
test: .venv/.test
	@# The engine is compiled once, before the tests are shared out.
	$(BIN)/python -c "import monopoly_advisor.analysis.engine.compiled.entry"
	$(BIN)/pytest --numprocesses logical --maxprocesses 4 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@# mypy and import-linter need the packages under the names that they install as.
	@mkdir -p build/typing/monopoly_advisor
	@ln -sfn ../../../bot ../../../analysis build/typing/monopoly_advisor/
	MYPYPATH=build/typing $(BIN)/mypy -p monopoly_advisor.analysis -p monopoly_advisor.bot
	$(BIN)/lint-imports

train: .venv/.dev
	$(BIN)/python -m monopoly_advisor.bot.reading.loose.train

evaluator: .venv/.dev
	$(INSTALL) --editable '.[train]'
	$(BIN)/python -m benchmarks.train_evaluator

bench: .venv/.run
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.replies
	$(BIN)/python -m benchmarks.advice
	$(BIN)/python -m benchmarks.table
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.after
	$(BIN)/python -m benchmarks.reading

accuracy: .venv/.run
	$(BIN)/python -m benchmarks.evaluator
	$(BIN)/python -m benchmarks.decisions
	$(BIN)/python -m benchmarks.calibration

arena: .venv/.run
	$(BIN)/python -m benchmarks.styles
	$(BIN)/python -m benchmarks.arena

# Set-up reads no input and writes to stderr, so that lines can be piped through `make run`.
$(BIN)/python:
	@$(PYTHON) -m venv .venv </dev/null >&2

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Monopoly Advisor in .venv..." >&2
	@$(INSTALL) --editable . </dev/null >&2
	@touch $@

.venv/.test: pyproject.toml constraints.txt | $(BIN)/python
	@$(INSTALL) --no-compile --editable '.[test]' </dev/null >&2
	@touch $@ .venv/.run

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@$(INSTALL) --editable '.[dev]' </dev/null >&2
	@touch $@ .venv/.test .venv/.run
