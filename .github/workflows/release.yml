# Pushing a tag such as v0.2.0 publishes a release: an executable for each platform, the npm tarball, and their checksums.
name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Check that the tag is the version of the package
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - run: npm test
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: ownergraph-*.tgz

  executable:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - run: npm run executable
      - run: bash .ci/executable
      # The Action makes the same name from the same two variables, as in ownergraph-linux-x64.
      - name: Name it after the platform
        run: |
          name=$(echo "ownergraph-$RUNNER_OS-$RUNNER_ARCH" | tr '[:upper:]' '[:lower:]')
          for file in release/ownergraph*; do mv "$file" "${file/ownergraph/$name}"; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: release/

  publish:
    needs: [package, executable]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ownergraph-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ownergraph-* SHA256SUMS --verify-tag --notes 'The changes and upgrade steps are in CHANGELOG.md.'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
