#!/usr/bin/env bash
# Posts the result on the pull request, or updates the comment that an earlier run posted for the same folder.
set -euo pipefail

# All workflows post as the same user, so the comment is recognised by a hidden first line as well as by its author.
marker="<!-- ownergraph $(jq -rn --arg folder "$FOLDER" '$folder | @uri') -->"
{ echo "$marker"; cat "$BODY"; } >"$BODY.posted"

issues=repos/$GITHUB_REPOSITORY/issues
author=$(gh api graphql -f query='{ viewer { login } }' | jq -r .data.viewer.login)
id=$(gh api --paginate "$issues/$NUMBER/comments" | jq -rs --arg marker "$marker" --arg author "$author" '
  first(.[][] | select((.user.login | IN($author, $author + "[bot]")) and (.body | startswith($marker))) | .id)')

if [[ -n $id ]]; then
  gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$BODY.posted"
else
  gh api --silent --method POST "$issues/$NUMBER/comments" --field "body=@$BODY.posted"
fi
