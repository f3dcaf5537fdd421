# Copy to .github/workflows/. It needs the variable GANGWAY_URL, and the secret PAYMENTS_TOKEN from
# `gangway token create --remote payments`.
name: Release payments

on:
  push:
    branches: [main]
    paths: ['mf-payments/**']

concurrency: release-payments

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
      - run: npm test -w mf-payments
      - run: npm run build -w mf-payments
        env:
          GANGWAY_RELEASE_LABEL: run${{ github.run_number }}
      - run: npm run build:command
      - run: npx gangway deploy payments mf-payments/dist --canary 10
        env:
          GANGWAY_URL: ${{ vars.GANGWAY_URL }}
          GANGWAY_TOKEN: ${{ secrets.PAYMENTS_TOKEN }}
