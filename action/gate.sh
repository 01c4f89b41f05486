#!/usr/bin/env bash
# The main step of the GitHub Action. action.yml describes the variables that it reads.
set -euo pipefail

out=$(mktemp -d "$RUNNER_TEMP/ownergraph.XXXXXX")
ownergraph() { node "$GITHUB_ACTION_PATH/dist/cli.js" "$@"; }

options=(--fail-on "$FAIL_ON")
if [[ -n $CLUSTER ]]; then options+=(--cluster "$CLUSTER"); fi
if [[ -n $CONFIG ]]; then options+=(--config "$CONFIG"); fi
if [[ -n $BASELINE ]]; then options+=(--baseline "$BASELINE"); fi
if [[ -n $CHARTS ]]; then options+=(--charts "$CHARTS"); fi
if [[ $RENDER == true ]]; then options+=(--render); fi

has_label() {
  [[ -f ${GITHUB_EVENT_PATH:-} ]] &&
    jq -e --arg name "$LABEL" 'any(.pull_request.labels[]?; .name == $name)' "$GITHUB_EVENT_PATH" >/dev/null
}

if [[ -z $BASE ]]; then
  command=(check --save "sarif=$out/check.sarif")
else
  command=(diff --base "$BASE" --check --save "sarif=$out/diff.sarif")
  if has_label; then command+=(--accept-loss); fi
  # This run only fills the check-sarif output. A problem with the input is reported by the next one.
  ownergraph check "${options[@]}" --save "sarif=$out/check.sarif" -- "$FOLDER" >/dev/null 2>&1 || true
fi

status=0
ownergraph "${command[@]}" "${options[@]}" --save "markdown=$out/comment.md" -- "$FOLDER" 2>"$out/errors" || status=$?
cat "$out/errors" >&2

if ((status > 1)); then
  # Indented lines are a code block in Markdown, whatever they hold.
  { printf '**ownergraph could not check this change.**\n\n'; tail -n 10 "$out/errors" | sed 's/^/    /'; } >"$out/comment.md"
elif [[ -f $out/diff.sarif && -n $LABEL ]] &&
  jq -e 'any(.runs[].results[]; .ruleId == "merge-destroys-data")' "$out/diff.sarif" >/dev/null; then
  printf '\nIf the loss is intended, add the label %s to this pull request.\n' "\`$LABEL\`" >>"$out/comment.md"
fi

cat "$out/comment.md" >>"$GITHUB_STEP_SUMMARY"
echo "markdown=$out/comment.md" >>"$GITHUB_OUTPUT"
for name in check diff; do
  if [[ -f $out/$name.sarif ]]; then echo "$name-sarif=$out/$name.sarif" >>"$GITHUB_OUTPUT"; fi
done
exit "$status"
