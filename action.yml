name: ownergraph
description: Check Kubernetes manifests, and stop a merge that would be refused or would destroy data. Needs no cluster.
branding:
  icon: git-merge
  color: blue

inputs:
  path:
    description: The folder of manifests, from the root of the repository.
    default: .
  base:
    description: The commit to compare with. The default needs a checkout with fetch-depth 2. Empty runs only check.
    default: HEAD^1
  cluster:
    description: A capture of the cluster, to follow the merge into live objects.
    default: ''
  fail-on:
    description: The least severity that fails the step, which is error, warning or note.
    default: error
  baseline:
    description: A baseline file. Findings of check that it holds do not fail the step.
    default: ''
  config:
    description: The config file, if it is not .ownergraph.yaml.
    default: ''

outputs:
  check-sarif:
    description: The findings of check, as a SARIF file.
    value: ${{ steps.gate.outputs.check-sarif }}
  diff-sarif:
    description: The findings of diff, as a SARIF file. Upload it under a category of its own.
    value: ${{ steps.gate.outputs.diff-sarif }}
  markdown:
    description: A Markdown file for a pull request comment. It has the result of diff, or of check if there is no base. The job summary has both.
    value: ${{ steps.gate.outputs.markdown }}

runs:
  using: composite
  steps:
    - name: Build ownergraph
      shell: bash
      working-directory: ${{ github.action_path }}
      run: '[ -f dist/cli.js ] || npm ci --no-audit --no-fund'

    - name: Check the manifests and the merge
      id: gate
      shell: bash
      # Inputs go through the environment, so that none is ever read as shell code.
      env:
        FOLDER: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        CLUSTER: ${{ inputs.cluster }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        CONFIG: ${{ inputs.config }}
      run: |
        out=$(mktemp -d "$RUNNER_TEMP/ownergraph.XXXXXX")
        options=(--fail-on "$FAIL_ON" ${CLUSTER:+--cluster "$CLUSTER"} ${CONFIG:+--config "$CONFIG"})
        worst=0

        gate() {
          local status=0
          node "$GITHUB_ACTION_PATH/dist/cli.js" "$@" "${options[@]}" || status=$?
          if ((status > worst)); then worst=$status; fi
          if ((status > 1)); then return; fi
          node "$GITHUB_ACTION_PATH/dist/cli.js" "$@" "${options[@]}" -o sarif >"$out/$1.sarif" 2>/dev/null || true
          node "$GITHUB_ACTION_PATH/dist/cli.js" "$@" "${options[@]}" -o markdown >"$out/comment.md" 2>/dev/null || true
          cat "$out/comment.md" >>"$GITHUB_STEP_SUMMARY"
          printf '%s-sarif=%s\nmarkdown=%s\n' "$1" "$out/$1.sarif" "$out/comment.md" >>"$GITHUB_OUTPUT"
        }

        gate check -f "$FOLDER" ${BASELINE:+--baseline "$BASELINE"}
        if [[ -n $BASE ]]; then
          if ! commit=$(git rev-parse --verify --quiet --end-of-options "$BASE^{commit}"); then
            echo '::error::The base commit is not in the checkout. Give actions/checkout fetch-depth: 2, or set base.'
            exit 2
          fi
          git worktree add --quiet --detach "$out/base" "$commit"
          trap 'git worktree remove --force "$out/base"' EXIT
          # A folder that the merge creates has nothing to be compared with.
          if [[ -e $out/base/$FOLDER ]]; then gate diff "$out/base/$FOLDER" "$FOLDER"; fi
        fi
        exit "$worst"
