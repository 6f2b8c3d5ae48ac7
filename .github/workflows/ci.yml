# Tests on Linux, macOS and Windows, each of which opens the real window.
# A tag such as v1.2.3 also releases an archive for each, and publishes the site.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_TARGET_DIR: target
  CARGO_TERM_COLOR: always
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test:
    name: Test on ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, because a binary needs a glibc as new as the one it was built against.
          - { name: Linux, runner: ubuntu-latest, container: "rust:bookworm", test: .ci/run }
          - { name: macOS, runner: macos-latest, test: scripts/test }
          - { name: Windows, runner: windows-latest, test: scripts/test }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.test }}
      - if: github.ref_type == 'tag'
        run: scripts/package
        env:
          SHARKLING_SITE: ${{ vars.SHARKLING_SITE }}
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.name }}
          path: dist/sharkling-*
          if-no-files-found: error

  site:
    name: Test the site
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test-web
      - if: github.ref_type == 'tag'
        run: |
          scripts/notices wasm32-unknown-unknown >dist/web/THIRD-PARTY-NOTICES.txt
          cp LICENSE-MIT LICENSE-APACHE dist/web
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  publish:
    name: Publish the site
    if: github.ref_type == 'tag'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    name: Release
    if: github.ref_type == 'tag'
    needs: [test, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Check that the tag is the version in Cargo.toml
        run: ls "sharkling-${GITHUB_REF_NAME#v}"-*
      - run: sha256sum sharkling-* >SHA256SUMS
      - name: Attach the archives, creating the release if the tag has none
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" --clobber sharkling-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes sharkling-* SHA256SUMS
          fi
