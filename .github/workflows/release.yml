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
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup target add ${{ matrix.target }}
      - name: Test on this system
        if: matrix.target != 'x86_64-apple-darwin'
        run: cargo test --locked
      # On Linux, the runner's conda fetches the old C library to link against.
      - run: CONDA_CLIENT="$CONDA/bin/conda" .ci/archive ${{ matrix.target }}
      - name: Check that it plays the original's game
        if: matrix.target != 'x86_64-apple-darwin'
        run: target/${{ matrix.target }}/release/logo-tetris check tests/games/played-3.game
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives/*
          if-no-files-found: error

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum logo-tetris-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes logo-tetris-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
