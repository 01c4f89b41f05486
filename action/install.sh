#!/usr/bin/env bash
# The first step of the GitHub Action. It sets OWNERGRAPH to the executable of the release that the workflow names, and
# builds the command from source when there is no such release, as for a branch or a commit.
set -euo pipefail

name=$(echo "ownergraph-$RUNNER_OS-$RUNNER_ARCH" | tr '[:upper:]' '[:lower:]')
if [[ $RUNNER_OS == Windows ]]; then name+=.exe; fi
cd "$(mktemp -d "$RUNNER_TEMP/ownergraph.XXXXXX")"
download() { curl --fail --silent --location --retry 2 --output "$1" "$RELEASES/download/$REF/$1"; }

if [[ $REF =~ ^v[0-9][[:alnum:].-]*$ ]] && download SHA256SUMS && download "$name"; then
  # macOS has shasum in place of sha256sum.
  read -r actual _ < <(sha256sum "$name" 2>/dev/null || shasum -a 256 "$name")
  if ! grep -qxF "$actual  $name" SHA256SUMS; then
    echo "::error::$name of the release $REF does not match its checksum."
    exit 1
  fi
  chmod +x "$name"
  echo "OWNERGRAPH=$PWD/$name" >>"$GITHUB_ENV"
else
  cd "$GITHUB_ACTION_PATH"
  [[ -f dist/cli.js ]] || npm ci --no-audit --no-fund
  echo "OWNERGRAPH=$PWD/dist/cli.js" >>"$GITHUB_ENV"
fi
