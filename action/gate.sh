#!/usr/bin/env bash
# The main step of the GitHub Action. action.yml describes the variables that it reads, and install.sh sets OWNERGRAPH.
set -euo pipefail
# shellcheck source=action/find-comment.sh
source "$GITHUB_ACTION_PATH/action/find-comment.sh"

out=$(mktemp -d "$RUNNER_TEMP/ownergraph.XXXXXX")
ownergraph() { "$OWNERGRAPH" "$@"; }
event() { [[ -f ${GITHUB_EVENT_PATH:-} ]] && jq -e --arg name "$LABEL" "$1" "$GITHUB_EVENT_PATH" >/dev/null; }

options=(--fail-on "$FAIL_ON")
if [[ -n $CLUSTER ]]; then options+=(--cluster "$CLUSTER"); fi
if [[ -n $CONFIG ]]; then options+=(--config "$CONFIG"); fi
if [[ -n $BASELINE ]]; then options+=(--baseline "$BASELINE"); fi

rendering=()
if [[ -n $CHARTS ]]; then
  rendering=(--charts "$CHARTS")
elif [[ $RENDER == true ]] && command -v helm >/dev/null; then
  rendering=(--render)
elif [[ $RENDER == true ]]; then
  echo '::warning::helm is not on the PATH, so no chart is rendered.'
fi

# Compares with the base. Any arguments are further options.
compare() {
  local saved=(--save "sarif=$out/diff.sarif" --save "markdown=$out/comment.md" --save "json=$out/diff.json")
  local all=(--base "$BASE" --check "${options[@]}" "${saved[@]}" "$@" -- "$FOLDER")
  if [[ ${rendering[*]} == --render && $FETCH_CHARTS == true ]]; then
    node "$GITHUB_ACTION_PATH/action/with-charts.mjs" "$out/charts" "${all[@]}"
  else
    ownergraph diff "${rendering[@]}" "${all[@]}"
  fi
}

# The label accepts the losses that had been shown when it was added. Prints their ids.
accepted_losses() {
  local record=''
  # shellcheck disable=SC2016
  if ! event 'any(.pull_request.labels[]?; .name == $name)'; then return; fi
  if [[ ${COMMENTS:-} == true ]]; then record=$(find_comment | jq -r '.body | split("\n")[1]'); fi
  [[ $record =~ shown=([0-9a-f,]*)\ accepted=([0-9a-f,]*) ]] || record=''
  local shown=${BASH_REMATCH[1]:-} earlier=${BASH_REMATCH[2]:-}
  # shellcheck disable=SC2016
  if ! event '.action == "labeled" and .label.name == $name'; then
    echo "$earlier"
  elif [[ -n $record ]]; then
    echo "$shown"
  else
    # With no comment, what has been shown is the summary of the run on this same commit.
    compare >/dev/null 2>&1 || true
    jq -r '.lossIds | join(",")' "$out/diff.json" 2>/dev/null || true
  fi
}

status=0
accepted=''
if [[ -z $BASE ]]; then
  saved=(--save "sarif=$out/check.sarif" --save "markdown=$out/comment.md")
  ownergraph check "${options[@]}" "${rendering[@]}" "${saved[@]}" -- "$FOLDER" 2>"$out/errors" || status=$?
else
  # This run only fills the check-sarif output. A problem with the input is reported by the next one.
  ownergraph check "${options[@]}" "${rendering[@]}" --save "sarif=$out/check.sarif" -- "$FOLDER" >/dev/null 2>&1 || true
  accepted=$(accepted_losses)
  compare --accept-only "$accepted" 2>"$out/errors" || status=$?
fi
cat "$out/errors" >&2

shown=''
if ((status > 1)); then
  # Indented lines are a code block in Markdown, whatever they hold.
  { printf '**ownergraph could not check this change.**\n\n'; tail -n 10 "$out/errors" | sed 's/^/    /'; } >"$out/comment.md"
elif [[ -n $BASE ]]; then
  shown=$(jq -r '.lossIds | join(",")' "$out/diff.json")
  echo "verdict=$(jq -r .verdict "$out/diff.json")" >>"$GITHUB_OUTPUT"
  if [[ -n $LABEL ]] && jq -e --arg accepted "$accepted" '.lossIds - ($accepted | split(",")) != []' "$out/diff.json" >/dev/null; then
    advice="If the loss is intended, add the label \`$LABEL\` to this pull request."
    # shellcheck disable=SC2016
    if event 'any(.pull_request.labels[]?; .name == $name)'; then
      advice="The label \`$LABEL\` does not cover these losses. To accept them, remove it and add it again."
    fi
    printf '\n%s\n' "$advice" >>"$out/comment.md"
  fi
fi

cat "$out/comment.md" >>"$GITHUB_STEP_SUMMARY"
{
  echo "markdown=$out/comment.md"
  echo "losses=shown=$shown accepted=$accepted"
  for name in check diff; do
    if [[ -f $out/$name.sarif ]]; then echo "$name-sarif=$out/$name.sarif"; fi
  done
} >>"$GITHUB_OUTPUT"
exit "$status"
