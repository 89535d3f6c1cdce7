#!/usr/bin/env bash
# Fails if a package outside internal/ has changed in a way that breaks code written against a release.
set -euo pipefail
cd "$(dirname "$0")/.."

releases=(3407efb 1d7a168)
version=v0.0.0-20261121134650-e1094eeca1b5

program=$(go env GOPATH)/bin/apidiff
if [[ "$(go version -m "$program" 2>/dev/null)" != *"$version"* ]]; then
	GOBIN=$(dirname "$program") go install "golang.org/x/exp/cmd/apidiff@$version"
fi
apidiff() { "$program" -m "$@" 2> >(sed '/^Ignoring internal package /d' >&2); }

module=$(go list -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# With -trimpath, Go's build cache serves a release in whichever folder it is unpacked.
export GOFLAGS="$(go env GOFLAGS) -trimpath"
apidiff -w "$work/now.api" "$module"

status=0
for release in "${releases[@]}"; do
	mkdir "$work/$release"
	git archive "$release" | tar -x -C "$work/$release"
	(cd "$work/$release" && apidiff -w "$work/$release.api" "$module")
	# apidiff succeeds whatever it finds.
	breaks=$(apidiff -incompatible "$work/$release.api" "$work/now.api")
	if [[ -n $breaks ]]; then
		printf 'Incompatible with release %s:\n%s\n' "$release" "$breaks"
		status=1
	fi
done
exit "$status"
