# Set the repository variable OWNERGRAPH_PACKAGE to the address of a tarball made by `npm pack`.
name: ownergraph on a Helm chart
on: pull_request
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    env:
      CHART: charts/web
      RELEASE: web
      NAMESPACE: web
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - name: Install
        env:
          PACKAGE: ${{ vars.OWNERGRAPH_PACKAGE }}
        run: npm install --global "$PACKAGE"
      - name: Check
        run: helm template "$RELEASE" "$CHART" -n "$NAMESPACE" | ownergraph check - --default-namespace "$NAMESPACE" --source-root charts
      - name: Compare
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" HEAD^1
          helm template "$RELEASE" "$RUNNER_TEMP/base/$CHART" -n "$NAMESPACE" >"$RUNNER_TEMP/before.yaml"
          helm template "$RELEASE" "$CHART" -n "$NAMESPACE" >"$RUNNER_TEMP/after.yaml"
          ownergraph diff "$RUNNER_TEMP/before.yaml" "$RUNNER_TEMP/after.yaml" --default-namespace "$NAMESPACE" --source-root charts
