# Save as .github/workflows/ownergraph.yaml. Replace OWNER and REF with where you keep ownergraph, and its commit.
name: ownergraph
on: pull_request
permissions:
  contents: read
  pull-requests: write
  security-events: write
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
      - name: Upload the findings of check
        if: ${{ !cancelled() && steps.gate.outputs.check-sarif }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.gate.outputs.check-sarif }}
          category: ownergraph-check
      - name: Upload the findings of diff
        if: ${{ !cancelled() && steps.gate.outputs.diff-sarif }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.gate.outputs.diff-sarif }}
          category: ownergraph-diff
      - name: Comment
        # A pull request from a fork gets a token that cannot write.
        if: ${{ !cancelled() && steps.gate.outputs.markdown && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
          BODY: ${{ steps.gate.outputs.markdown }}
        run: gh pr comment "$NUMBER" --body-file "$BODY" --edit-last --create-if-none
