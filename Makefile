# Each target makes what it needs first. It takes Python 3.11 or later, and g++ for the tests.
PYTHON ?= python3
VENV ?= .venv
MODEL := HuggingFaceTB/SmolLM2-360M-Instruct
PROMPT ?= Why is the sky blue?
export PROMPT
# For test-windows and test-gpu: words in the names of the tests to run, as for `pytest -k`.
ONLY ?=

WINDOWS_MODELS := build/windows-models
BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py $(shell find pipelines/ovspec_pipelines/kernels/csrc -type f)

.PHONY: demo test test-full test-windows test-gpu wheels lint

demo: $(VENV)/installed | out
	$(BIN)/ovspec generate out "$$PROMPT"

out: | $(VENV)/installed
	$(BIN)/ovspec convert $(MODEL) -o $@

test: $(VENV)/installed-dev
	$(BIN)/pytest -n 2 -m "not slow"

test-full: $(VENV)/installed-dev test-windows test-gpu
	$(BIN)/pip install llama-cpp-python  # It compiles llama.cpp, the reference for GGUF files.
	$(BIN)/pytest -n 2

test-windows: $(VENV)/installed-dev wheels
	rm -rf $(WINDOWS_MODELS)
	PYTHONPATH=tests $(BIN)/python tests/platforms/from_linux.py $(WINDOWS_MODELS)
	PYTHON=$(BIN)/python OVSPEC_TEST_MODELS=$(WINDOWS_MODELS) \
	    tests/platforms/wine.sh -P -m pytest -n 2 -m "not slow" -o "pythonpath=tests tests/steady" \
	    -k "$(ONLY)"

test-gpu: $(VENV)/installed-dev
	tests/platforms/as_gpu.sh $(BIN)/pytest -n 2 -m gpu --device GPU tests/pipelines/runners -k "$(ONLY)"

wheels:
	rm -rf dist
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install build
	$(BIN)/python -m build -C--build-option=--plat-name=manylinux_2_28_x86_64
	$(BIN)/python -m build -C--build-option=--plat-name=win_amd64

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

$(VENV)/installed-dev: EXTRAS := [dev]
$(VENV)/installed $(VENV)/installed-dev: $(BUILD_INPUTS)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --editable '.$(EXTRAS)'
	touch $@
