name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-22.04
            programs: dist/LogitLab
          - os: windows-latest
          - os: macos-latest
            programs: dist/LogitLab.app/Contents/MacOS
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - name: Test
        run: python scripts/test.py --yes
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        run: python scripts/build_app.py --yes
      - name: Try the installer
        if: runner.os == 'Windows'
        run: python scripts/check_windows.py --skip tests --skip build
      - name: Try the bundle
        if: runner.os != 'Windows'
        env:
          PROGRAMS: ${{ matrix.programs }}
          QT_QPA_PLATFORM: ${{ runner.os == 'Linux' && 'offscreen' || '' }}
        run: |
          "$PROGRAMS/LogitLab" --self-test
          "$PROGRAMS/logit-fit" data/admissions.csv
      - uses: actions/upload-artifact@v6
        with:
          name: LogitLab-${{ runner.os }}
          path: dist/LogitLab-*
