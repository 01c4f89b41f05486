#!/usr/bin/env bash
# Posts the result on the pull request, or updates the comment that an earlier run posted for the same folder.
set -euo pipefail
# shellcheck source=action/find-comment.sh
source "$GITHUB_ACTION_PATH/action/find-comment.sh"

# The second line records which losses this comment shows, and which of them the label has accepted.
{ echo "$marker"; echo "<!-- ${LOSSES:-} -->"; cat "$BODY"; } >"$BODY.posted"

id=$(find_comment | jq -r .id)
if [[ -n $id ]]; then
  gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$BODY.posted"
else
  gh api --silent --method POST "$issues/$NUMBER/comments" --field "body=@$BODY.posted"
fi
