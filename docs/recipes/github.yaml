# Save as .github/workflows/ownergraph.yaml. Replace OWNER and REF with where you keep ownergraph, and its commit.
name: ownergraph
on:
  pull_request:
    # Adding or removing the accept-loss label runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]
permissions:
  contents: read
  pull-requests: write
  # The next two are for uploading SARIF. Private repositories need both.
  security-events: write
  actions: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - id: gate
        uses: OWNER/ownergraph@REF
        with:
          path: .
          comment: true
      # Leave this step out if the repository does not have code scanning.
      - name: Upload the findings
        if: ${{ !cancelled() && steps.gate.outputs.diff-sarif }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.gate.outputs.diff-sarif }}
          category: ownergraph-diff
