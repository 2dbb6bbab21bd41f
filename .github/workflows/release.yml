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
        # A Linux build needs at least the glibc that it was made with, so this is the oldest runner.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the game, for the checks
        run: python -m pip install --constraint build/freezing/requirements.txt .
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$(aetherion --version | tr -d '\r')" = "aetherion ${GITHUB_REF_NAME#v}"
      - name: Install a virtual display
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xdotool
      - name: Build
        run: python build/release.py
      - name: Self-test the archive
        run: |
          checksums=(dist/*.sha256)
          python build/check_release.py "${checksums[0]%.sha256}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/aetherion-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
