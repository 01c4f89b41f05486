#!/usr/bin/env bash
# Defines what the gate and the comment both need to find the comment of an earlier run for the same folder.

# All workflows post as the same user, so the comment is recognised by a hidden first line as well as by its author.
marker="<!-- ownergraph $(jq -rn --arg folder "$FOLDER" '$folder | @uri') -->"
issues=repos/${GITHUB_REPOSITORY:-}/issues

# Prints the comment as JSON, or nothing.
find_comment() {
  local author
  author=$(gh api graphql -f query='{ viewer { login } }' | jq -r .data.viewer.login)
  gh api --paginate "$issues/$NUMBER/comments" | jq -cs --arg marker "$marker" --arg author "$author" '
    first(.[][] | select((.user.login | IN($author, $author + "[bot]")) and (.body | startswith($marker))))'
}
