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
            app: dist/LogitLab/LogitLab
          - os: windows-latest
            app: dist/LogitLab/LogitLab.exe
          - os: macos-latest
            app: dist/LogitLab.app/Contents/MacOS/LogitLab
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        run: python scripts/test.py --yes
      - name: Build
        run: python scripts/build_app.py --yes
      - name: Self-test the bundle
        env:
          APP: ${{ matrix.app }}
          QT_QPA_PLATFORM: ${{ runner.os == 'Linux' && 'offscreen' || '' }}
        run: '"./$APP" --self-test'
      - uses: actions/upload-artifact@v4
        with:
          name: LogitLab-${{ runner.os }}
          path: dist/LogitLab-*
