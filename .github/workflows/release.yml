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
          # A Linux build needs at least the glibc that it was made with. An image keeps an old one as runners retire.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    steps:
      - name: Install the build tools and the virtual displays
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          # python3 brings the libraries that setup-python's Python is linked with.
          apt-get install -y -qq binutils ca-certificates git libgl1-mesa-dri python3 weston xdotool xvfb
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the game, for the checks
        run: python -m pip install --constraint build/freezing/requirements.txt .
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$(aetherion --version | tr -d '\r')" = "aetherion ${GITHUB_REF_NAME#v}"
      - name: Build
        run: python build/release.py
      - name: Self-test the archive
        run: |
          checksums=(dist/*.sha256)
          python build/check_release.py "${checksums[0]%.sha256}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}-${{ runner.arch }}
          path: dist/aetherion-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
