# On every push: everything that a change must pass.
name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # The checks install the game from a clone of this one.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run
