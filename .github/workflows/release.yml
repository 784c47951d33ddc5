name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm test
      # The manifest's addresses come from GITHUB_SERVER_URL and GITHUB_REPOSITORY, so a fork releases itself.
      - run: npm run package -- "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" release/module.json release/tact.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
