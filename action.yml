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
    description: Adding this label to a pull request accepts the losses that have been shown, and no later ones.
    default: accept-loss
  render:
    description: Renders Helm charts with the helm on the runner's PATH. Set to false to go by their values alone.
    default: 'true'
  fetch-charts:
    description: Fetches the remote charts of the changed releases with helm pull. Set to false to keep the job off the network.
    default: 'true'
  charts:
    description: A folder of downloaded charts, to use instead of fetching them.
    default: ''
  comment:
    description: Set to true to post the result on the pull request. The token needs to be allowed to write pull requests.
    default: 'false'
  token:
    description: The token that the comment is posted with.
    default: ${{ github.token }}

outputs:
  verdict:
    description: passed, blocked or unchecked. It is empty if there is no base, or if the change could not be checked at all.
    value: ${{ steps.gate.outputs.verdict }}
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
    - name: Download or build ownergraph
      shell: bash
      env:
        RELEASES: ${{ github.server_url }}/${{ github.action_repository }}/releases
        REF: ${{ github.action_ref }}
      run: bash "$GITHUB_ACTION_PATH/action/install.sh"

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
        FETCH_CHARTS: ${{ inputs.fetch-charts }}
        CHARTS: ${{ inputs.charts }}
        # The comment of an earlier run records which losses it showed.
        COMMENTS: ${{ inputs.comment }}
        GH_TOKEN: ${{ inputs.token }}
        NUMBER: ${{ github.event.pull_request.number }}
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
        LOSSES: ${{ steps.gate.outputs.losses }}
        FOLDER: ${{ inputs.path }}
      run: bash "$GITHUB_ACTION_PATH/action/comment.sh"
