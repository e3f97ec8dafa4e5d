# Tests the game, and builds its package, on each system. It has never been run.
name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-26]
        python: ["3.11", "3.14"]
        include:
          - { os: ubuntu-24.04, python: "3.12" }
          - { os: ubuntu-24.04, python: "3.13" }
          - { os: macos-15-intel, python: "3.13" } # The last that Numba has wheels for there.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install a sound server for the tests
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends pulseaudio pulseaudio-utils
      - name: Test
        run: python tools/dev.py test
      - name: Check
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python tools/dev.py check

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, package: "dist/*.deb" }
          - { os: windows-2025, package: "dist/*-setup.exe" }
          - { os: macos-26, package: "dist/*.dmg" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install the tools for the .deb, and for playing
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends binutils patchelf dpkg-dev \
            lintian appstream desktop-file-utils xvfb openbox xdotool weston
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        run: python tools/dev.py package
      - name: Run its commands
        run: |
          dist/game21/game21 replay --cards "K 9 9 Q" --moves stand
          dist/game21/game21 simulate --table vegas-strip --rounds 1e6
      - name: Check the .deb, and play
        if: runner.os == 'Linux'
        run: |
          .venv/bin/python -m tools.bundle.check_deb
          .venv/bin/python -m tools.smoke
      - name: Upload the package
        uses: actions/upload-artifact@v7
        with:
          path: ${{ matrix.package }}
          archive: false
          if-no-files-found: error
      - name: Pack the Linux folder
        if: runner.os == 'Linux'
        # An uploaded folder would lose its links and its permissions.
        run: tar -czf game21-linux-x86_64.tar.gz -C dist game21
      - name: Upload the Linux folder
        if: runner.os == 'Linux'
        uses: actions/upload-artifact@v7
        with:
          path: game21-linux-x86_64.tar.gz
          archive: false
          if-no-files-found: error
