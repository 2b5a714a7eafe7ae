name: Wheel

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  manylinux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pipx run cibuildwheel --platform linux --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheels
          path: dist/*.whl
