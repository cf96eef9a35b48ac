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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run
      - name: Run the HTTP and browser tests on Fresh's build
        run: |
          npx -y deno@2.9.6 task fresh build
          ADAPTER=fresh KV_PATH=:memory: npx -y deno@2.9.6 task test \
            tests/http/*.spec.js tests/rooms/*.spec.js tests/browser/*.spec.js
      - name: Run the browser tests against deno serve
        run: |
          KV_PATH=:memory: npx -y deno@2.9.6 serve -A _fresh/server.js > fresh.log 2>&1 &
          curl --silent --fail --retry 90 --retry-delay 2 --retry-connrefused \
            http://127.0.0.1:8000/healthz || { cat fresh.log; exit 1; }
          BASE_URL=http://127.0.0.1:8000 npx -y deno@2.9.6 task test
