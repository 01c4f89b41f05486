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
    # A merge request with the label accept-loss may destroy data.
    - case ",$CI_MERGE_REQUEST_LABELS," in *,accept-loss,*) accept=--accept-loss ;; esac
    - ownergraph diff --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --check $accept --save markdown=ownergraph.md
  artifacts:
    when: always
    expose_as: ownergraph
    paths: [ownergraph.md]
