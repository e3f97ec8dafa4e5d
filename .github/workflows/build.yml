# Tests the game and builds the executable on each system. docs/architecture.md says what has been run.
name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.13"]
        include:
          - os: ubuntu-22.04
            python: "3.11"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Test
        run: python tools/dev.py test
      - name: Check
        if: runner.os == 'Linux'
        run: python tools/dev.py check
      - name: Build the executable
        run: python tools/dev.py package
      - name: Run its commands
        run: |
          dist/game21/game21 replay --cards "K 9 9 Q" --moves stand
          dist/game21/game21 simulate --table vegas-strip --rounds 1e6
      - name: Play in it
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb openbox xdotool
          .venv/bin/python -m tools.smoke
      - name: Pack it
        # An uploaded folder would lose its links and its permissions.
        run: tar -czf game21.tar.gz -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: game21-${{ runner.os }}-python${{ matrix.python }}
          path: game21.tar.gz
