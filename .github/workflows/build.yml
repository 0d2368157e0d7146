name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # As root, the scripts install what they need.
          - { system: ubuntu-24.04, command: 'sudo PYTHON="$(command -v python)" tools/test' }
          - { system: windows-2025, command: 'tools\test.cmd' }
          - { system: macos-15, command: tools/test }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: ${{ matrix.command }}

  download:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-2025, command: 'tools\bundle.cmd' }
          - { system: macos-15, command: tools/bundle macos }
          - { system: macos-15-intel, command: tools/bundle macos }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  linux-download:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    # A download needs a glibc as new as its builder's, so the builder is older than the runner.
    # It has the keys for the minimal Debian, which needs the privileges to be set up and entered.
    container: { image: "debian:12", options: --privileged }
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
      - run: tools/check-linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  release:
    needs: [download, linux-download]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release with the downloads
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Kunstwerk ${GITHUB_REF_NAME#v}" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
