name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - name: Run every check
        run: .ci/run
        env:
          # Lets the checks install the system packages that they need.
          QUEENS_SUDO: sudo
