name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# One run at a time for each branch, or an older push could publish after a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - if: github.event_name == 'push'
        id: pages
        uses: actions/configure-pages@v6
      # This builds dist/site first, so what is published is what was tested.
      - run: python3 build.py test ${SITE_URL:+--site-url "$SITE_URL"}
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
