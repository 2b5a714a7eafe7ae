# Each target makes what it needs first. It takes Python 3.11 or later, and g++ for the kernel.
PYTHON ?= python3
VENV ?= .venv
MODEL := HuggingFaceTB/SmolLM2-360M-Instruct
PROMPT ?= Why is the sky blue?
export PROMPT

BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py $(shell find pipelines/ovspec_pipelines/kernels/csrc -type f)

.PHONY: demo test test-full lint

demo: $(VENV)/installed | out
	$(BIN)/ovspec generate out "$$PROMPT"

out: | $(VENV)/installed
	$(BIN)/ovspec convert $(MODEL) -o $@

test: $(VENV)/installed-dev
	$(BIN)/pytest -n 2 -m "not slow"

test-full: $(VENV)/installed-dev
	$(BIN)/pip install llama-cpp-python  # It compiles llama.cpp, the reference for GGUF files.
	$(BIN)/pytest -n 2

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
