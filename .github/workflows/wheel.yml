name: Wheels

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make wheels
      - uses: actions/upload-artifact@v4
        with:
          name: wheels
          path: dist/*.whl

  windows:
    needs: build
    runs-on: windows-2022
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: wheels
          path: dist
      # PyTorch is here to make the tiny checkpoints.
      - run: pip install "$(ls dist/*win_amd64.whl)[dev]"
      - run: ovspec devices --check
      - run: python -P -m pytest -n auto -m "not slow" -o "pythonpath=tests tests/steady" tests/platforms tests/pipelines/kernels
