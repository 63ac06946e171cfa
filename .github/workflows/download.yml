name: Download

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a build runs only on a glibc as new as its own.
          - { os: ubuntu-22.04, python: .venv/bin/python, display: xvfb-run -a }
          - { os: windows-latest, python: .venv/Scripts/python.exe }
          - { os: macos-latest, python: .venv/bin/python }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install a display
        if: runner.os == 'Linux'
        # The libraries are only for the texts of their licences.
        run: >-
          sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xauth
          libsdl2-mixer-2.0-0 libsdl2-image-2.0-0 libsdl2-ttf-2.0-0 libwavpack1 libxmp4
      - name: Build
        run: python run.py build
      - name: Try it as a player would
        run: ${{ matrix.display }} ${{ matrix.python }} -m tools.package.smoke dist/cosmic-table-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/cosmic-table-*
          if-no-files-found: error

  release:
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
      - name: Attach the archives to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Cosmic Table $GITHUB_REF_NAME" --notes ""
