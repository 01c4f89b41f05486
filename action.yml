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
    description: A capture of the cluster, to follow the merge into live objects. Make it with ownergraph redact, so that it holds no Secret.
    default: ''
  fail-on:
    description: The least severity that fails the step, which is error, warning or note.
    default: error
  baseline:
    description: A baseline file. Findings that it holds do not fail the step.
    default: ''
  config:
    description: The config file, if it is not .ownergraph.yaml.
    default: ''
  accept-loss-label:
    description: A pull request with this label may destroy data.
    default: accept-loss
  render:
    description: Set to true to render Helm charts with the helm on the runner's PATH.
    default: 'false'
  charts:
    description: A folder of downloaded charts, for rendering releases of remote charts.
    default: ''
  comment:
    description: Set to true to post the result on the pull request. The token needs to be allowed to write pull requests.
    default: 'false'
  token:
    description: The token that the comment is posted with.
    default: ${{ github.token }}

outputs:
  check-sarif:
    description: All findings of check, old and new, as a SARIF file.
    value: ${{ steps.gate.outputs.check-sarif }}
  diff-sarif:
    description: The findings that the pull request answers for, as a SARIF file.
    value: ${{ steps.gate.outputs.diff-sarif }}
  markdown:
    description: A Markdown file that says why the step passed or failed. The job summary and the comment have the same text.
    value: ${{ steps.gate.outputs.markdown }}

runs:
  using: composite
  steps:
    - name: Build ownergraph
      shell: bash
      working-directory: ${{ github.action_path }}
      run: '[ -f dist/cli.js ] || npm ci --no-audit --no-fund'

    - name: Check the merge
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
        LABEL: ${{ inputs.accept-loss-label }}
        RENDER: ${{ inputs.render }}
        CHARTS: ${{ inputs.charts }}
      run: bash "$GITHUB_ACTION_PATH/action/gate.sh"

    - name: Comment on the pull request
      id: comment
      # A pull request from a fork gets a token that cannot write.
      if: ${{ !cancelled() && inputs.comment == 'true' && steps.gate.outputs.markdown && github.event.pull_request && github.event.pull_request.head.repo.full_name == github.repository }}
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        NUMBER: ${{ github.event.pull_request.number }}
        BODY: ${{ steps.gate.outputs.markdown }}
        FOLDER: ${{ inputs.path }}
      run: bash "$GITHUB_ACTION_PATH/action/comment.sh"
