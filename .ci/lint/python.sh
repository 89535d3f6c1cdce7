#!/usr/bin/env bash
# Lints and type-checks the Python in the given folders, or in the whole module.
# It installs pinned versions of ruff and mypy into the user's cache.
set -euo pipefail
cd "$(dirname "$0")/../.."

ruff=0.16.9 mypy=1.20.0
cache="${XDG_CACHE_HOME:-$HOME/.cache}/lockkey-lint"
tools="$cache/ruff-$ruff-mypy-$mypy"
if [[ ! -x $tools/bin/ruff || ! -x $tools/bin/mypy ]]; then
	if command -v micromamba >/dev/null; then
		micromamba create --yes --quiet --prefix "$tools" --channel conda-forge python=3.14 "ruff=$ruff" "mypy=$mypy"
	else
		python3 -m venv "$tools"
		"$tools/bin/pip" install --quiet "ruff==$ruff" "mypy==$mypy"
	fi
fi

# Solutions that are test data stay as their authors wrote them.
sources() { git ls-files --cached --others --exclude-standard -- "$@" | grep '\.py$' | grep -v '/testdata/.*/'; }

status=0
sources "$@" | xargs "$tools/bin/ruff" check --no-cache || status=1
# One folder at a time, because each is a program of its own, and they share module names.
for folder in $(sources "$@" | xargs -n 1 dirname | sort -u); do
	options=(--cache-dir "$cache/mypy")
	case $folder in
	# Listings are written as a contestant would write them, and tests need no annotations.
	solver/method/* | */testdata) options+=(--allow-{untyped-defs,incomplete-defs,untyped-calls,any-generics} --disable-error-code var-annotated) ;;
	esac
	"$tools/bin/mypy" "${options[@]}" "$folder"/*.py || status=1
done
exit $status
