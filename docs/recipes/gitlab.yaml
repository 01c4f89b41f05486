# Add to .gitlab-ci.yml. Set the variable OWNERGRAPH_PACKAGE to the address of a tarball made by `npm pack`.
ownergraph:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  before_script:
    - npm install --global "$OWNERGRAPH_PACKAGE"
  script:
    - ownergraph check .
    - base=$(mktemp -d)
    - git worktree add --quiet --detach "$base" "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
    - ownergraph diff "$base" . -o markdown >ownergraph.md || true
    - ownergraph diff "$base" .
  artifacts:
    when: always
    expose_as: ownergraph
    paths: [ownergraph.md]
