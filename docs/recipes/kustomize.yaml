# Set the repository variable OWNERGRAPH_PACKAGE to the address of a tarball made by `npm pack`.
name: ownergraph on a kustomize overlay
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
      OVERLAY: overlays/prod
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - name: Install
        env:
          PACKAGE: ${{ vars.OWNERGRAPH_PACKAGE }}
        run: npm install --global "$PACKAGE"
      - name: Check
        run: kustomize build "$OVERLAY" | ownergraph check - --source-root "$OVERLAY"
      - name: Compare
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" HEAD^1
          kustomize build "$RUNNER_TEMP/base/$OVERLAY" >"$RUNNER_TEMP/before.yaml"
          kustomize build "$OVERLAY" >"$RUNNER_TEMP/after.yaml"
          ownergraph diff "$RUNNER_TEMP/before.yaml" "$RUNNER_TEMP/after.yaml" --source-root "$OVERLAY"
