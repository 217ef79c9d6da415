# Calls the scripts that are run by hand, in the Debian that they are written for.
# Checked with actionlint; it has not yet run on GitHub.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        include:
          - debian: 12
            command: .ci/run
          # The linters are those of Debian 12, so there is only the test command here.
          - debian: 13
            command: tests/run.sh && packaging/linux/build.sh && packaging/checks/deb.sh
    container: debian:${{ matrix.debian }}
    timeout-minutes: 120
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v6
        with:
          name: debian-${{ matrix.debian }}
          path: dist/*
          if-no-files-found: error

  windows-packages:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The build makes a Debian 13 root, and mounts folders in it.
      options: --privileged
    timeout-minutes: 180
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          # The update check builds the earlier releases.
          fetch-depth: 0
      # libraries.sh rebuilds whatever Debian has updated, so each run starts from the last cache and saves its own.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/fairteams/windows/prefix
          key: windows-${{ github.run_id }}
          restore-keys: windows-
      - run: packaging/windows/build.sh
      - run: packaging/checks/wine.sh
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  on-windows:
    needs: windows-packages
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - name: Keep the scripts' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: windows
          path: dist
      - run: packaging/checks/on-windows.sh
        shell: bash

  release:
    if: github.ref_type == 'tag'
    needs: [linux, on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "dist/FairTeams-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - name: Attach the packages to a release
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --title "Fair Teams ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
