#!/usr/bin/env bash
# make.sh BUILD FOLDER packs a finished build as a wheel in FOLDER, with the libraries that it needs inside.
# `./dev wheel` installs the tools in BUILD/wheel-tools.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath "$1")
export PATH=$build/wheel-tools/bin:$PATH
bare=$(mktemp -d)
trap 'rm -rf "$bare"' EXIT

python -m pip wheel --quiet --no-build-isolation --no-deps --no-index --wheel-dir "$bare" "$root" \
    -C cmake.source-dir=cmake/wheel -C "cmake.define.TAIKAI_BUILD=$build"
auditwheel repair --wheel-dir "$2" "$bare"/*.whl 2>"$bare/log" || {
    cat "$bare/log" >&2
    exit 1
}
ls "$2"/taikai-*.whl
