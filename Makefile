BOT ?= car
PORT ?= 5005
DATA ?= ../shared/data
SETS ?=
SYSTEMS ?=
SEEDS ?=
PROJECT ?=
QUICK ?=

BIN := $(CURDIR)/.venv/bin
OWN_UV := $(CURDIR)/.tools/bin/uv
# pyenv's shim may be on the PATH and still not run, so ask uv itself.
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo "$(OWN_UV)")

export RASA_TELEMETRY_ENABLED := false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1

.PHONY: demo test lint bench setfit install constraints uv

demo: install
	@test -f "rasa_project/$(BOT)/config.yml" || { echo "There is no bot '$(BOT)'. Choose one of:" $$(ls rasa_project); exit 1; }
	cd "rasa_project/$(BOT)" && "$(BIN)/rasa" train && "$(BIN)/faqdesk" serve --port $(PORT)

# One thread each, or the two workers' trainings would fight over the cores.
test: install
	PATH="$(BIN):$(dir $(OWN_UV)):$$PATH" OMP_NUM_THREADS=1 "$(BIN)/pytest" -n 2 --dist loadgroup

lint: install
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

bench: install $(if $(filter setfit,$(or $(SYSTEMS),setfit)),setfit)
	"$(BIN)/python" -m benchmarks.race run $(if $(PROJECT),--project "$(PROJECT)",--data "$(DATA)") \
		$(SETS) $(SYSTEMS:%=--system %) $(SEEDS:%=--seed %) $(if $(QUICK),--quick)
	"$(BIN)/python" -m benchmarks.race report

# SetFit needs newer libraries than Rasa allows, so it has an environment of its own.
setfit: .tools/setfit/.installed

.tools/setfit/.installed: benchmarks/race/workers/setfit-requirements.txt | uv
	"$(UV)" venv --allow-existing --python 3.10 .tools/setfit
	"$(UV)" pip install --python .tools/setfit/bin/python --requirements $<
	@touch $@

install: .venv/.installed

# Where Python may not write bytecode, each command would otherwise compile Rasa and torch anew.
.venv/.installed: pyproject.toml constraints.txt | uv
	@test -x "$(BIN)/python" || "$(UV)" venv --python 3.10 .venv || { echo "Install Python 3.10, which Rasa needs, and run this again."; exit 1; }
	"$(UV)" pip install --python "$(BIN)/python" --compile-bytecode --constraint constraints.txt --editable ".[dev]"
	@touch $@

# A constraint installs nothing, so it needs no platform marker.
constraints: uv
	"$(UV)" pip compile pyproject.toml --extra dev --universal --no-header --no-annotate --quiet --output-file constraints.txt
	sed -i.bak 's/ ;.*//' constraints.txt && rm constraints.txt.bak

# Run from outside this folder, where pyenv does not insist on Python 3.10.
uv:
	@"$(UV)" --version >/dev/null 2>&1 || (cd / && python3 -m pip install --quiet --target "$(CURDIR)/.tools" uv) || { echo "Install uv (https://docs.astral.sh/uv/), or Python 3 with pip, and run this again."; exit 1; }
