# On a tag such as v1.0.0: build every app, run its self-check, and draft a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that is not being retired, since the app needs a C library at least as new.
          - { runner: ubuntu-24.04, system: linux, program: talking-stones/talking-stones }
          - { runner: windows-2025, system: windows, program: Talking Stones/Talking Stones.exe }
          - { runner: macos-15, system: macos, program: Talking Stones.app/Contents/MacOS/Talking Stones }
          - { runner: macos-15-intel, system: macos, program: Talking Stones.app/Contents/MacOS/Talking Stones }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: The tag is the game's version
        if: github.ref_type == 'tag'
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" talking_stones/__init__.py
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python tools/build_app.py ${{ matrix.system }} --out dist
      - name: Self-check
        run: |
          "dist/${{ matrix.program }}" --self-check check
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: check-${{ matrix.runner }}
          path: check
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ matrix.runner }}
          path: dist/talking-stones-*.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: app-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" talking-stones-* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
