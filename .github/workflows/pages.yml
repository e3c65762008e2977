# Publishes the gallery at the root of the site, and the API reference under /MODULE/documentation/MODULE.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: Build the gallery and the reference
        shell: bash
        env:
          REPOSITORY: ${{ github.event.repository.name }}
        run: |
          git config --global --add safe.directory "$PWD"
          scripts/docs "/$REPOSITORY"
          scripts/gallery --no-serve
          cp .build/gallery/index.html .build/site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: .build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
