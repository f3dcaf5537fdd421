# It needs the variable GANGWAY_URL, and the secret GANGWAY_TOKEN from
# `gangway token create --remote __name__`.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm test
      - run: npm run build
      - run: npx gangway deploy __name__ dist --canary 10
        env:
          GANGWAY_URL: ${{ vars.GANGWAY_URL }}
          GANGWAY_TOKEN: ${{ secrets.GANGWAY_TOKEN }}
