ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(CURDIR)/.venv/Scripts
else
PYTHON ?= python3.14
BIN := $(CURDIR)/.venv/bin
endif
READY := .venv/.installed

.PHONY: demo test test-lerobot lab sim export lint samples outputs docs gpu

demo: $(READY)
	"$(BIN)/tactivla" demo

# One thread for each notebook, as they run side by side; a cache that is thrown away.
test: $(READY)
	cache=$$(mktemp -d) && trap 'rm -rf "$$cache"' EXIT && \
	PATH="$(BIN):$$PATH" JUPYTER_PATH="$(CURDIR)/nbs/_jupyter" TACTIVLA_CACHE=$$cache OMP_NUM_THREADS=1 SVT_LOG=1 nbdev_test $(ARGS)

# LeRobot needs older libraries than ours, so its tests get an environment of their own. Their motors are made up.
test-lerobot: .venv-lerobot/.installed
	cache=$$(mktemp -d) && trap 'rm -rf "$$cache"' EXIT && \
	PATH="$(CURDIR)/.venv-lerobot/bin:$$PATH" TACTIVLA_CACHE=$$cache SVT_LOG=1 nbdev_test nbs/drive --flags lerobot $(ARGS)

.venv-lerobot/.installed: pyproject.toml plugin/pyproject.toml
	$(PYTHON) -m venv .venv-lerobot
	.venv-lerobot/bin/pip install --quiet --editable ".[sim]" --editable plugin "lerobot[dataset]==0.7.1" "httpcore2<2.19"
	touch $@

lab: $(READY)
	JUPYTER_PATH="$(CURDIR)/nbs/_jupyter" TACTIVLA_LAB="$(CURDIR)" TACTIVLA_RUNS="$(CURDIR)/runs" "$(BIN)/jupyter" lab nbs/index.ipynb

# nbdev leaves the modules of deleted notebooks behind, so all are removed first.
export: $(READY)
	find tactivla -name '*.py' -delete
	"$(BIN)/nbdev-export"

outputs: sim
	"$(BIN)/python" tools/outputs.py $(ARGS)

docs: $(READY)
	"$(BIN)/python" tools/docs.py $(ARGS)

# Every recipe on CUDA, checks against the CPU, and the benchmarks, into reports/.
gpu: $(READY)
	"$(BIN)/python" tools/gpu.py $(ARGS)

lint: $(READY)
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

# The simulator. Of robosuite only the models are used, and its dependencies would bring NumPy 1.
# Without a screen it also needs OSMesa: on Debian, the package libosmesa6.
sim: $(READY)
	"$(BIN)/pip" install --quiet --constraint constraints.txt --editable ".[sim]"
	"$(BIN)/pip" install --quiet --no-compile --no-deps robosuite==1.5.2

samples: sim
	rm -rf data_samples/robots data_samples/fabrics
	"$(BIN)/python" -c "import pathlib, tactivla.sim.samples as s; s.write_samples(pathlib.Path('data_samples'))"

$(READY): pyproject.toml setup.py settings.ini constraints.txt
	@$(PYTHON) -c "import sys; sys.version_info[:2] != (3, 14) and sys.exit('Python 3.14 is needed: make PYTHON=python3.14')"
	test -x "$(BIN)/pip" || $(PYTHON) -m venv .venv
	"$(BIN)/pip" install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
