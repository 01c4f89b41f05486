# Add to .gitlab-ci.yml, and set two CI/CD variables:
#   OWNERGRAPH_PACKAGE       the address of a tarball made by `npm pack`
#   OWNERGRAPH_GITLAB_TOKEN  a project access token with the role Reporter and the scope api, for the comment and the label
ownergraph:
  image: node:22-alpine
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  before_script:
    - apk add --no-cache git helm
    - npm install --global "$OWNERGRAPH_PACKAGE"
  script:
    # The script comes with the package. Options of `ownergraph diff`, such as --cluster, may follow it.
    - node "$(dirname "$(realpath "$(command -v ownergraph)")")/../action/gitlab.mjs"
  artifacts:
    when: always
    expose_as: ownergraph
    paths: [ownergraph.md]
