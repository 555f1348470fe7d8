#!/usr/bin/env bash
# Runs every formatter and linter on the named files, or on all: lint.sh [--format] [FILE...]
# With --format it only rewrites their layout. `make lint` and `make format` do the set-up.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
PATH=$PWD/node_modules/.bin:$PATH

format=false
[ "${1:-}" != --format ] || { format=true && shift; }
[ $# -gt 0 ] || set -- assets/shaders cmake src web tests bench scripts ./*.js
files=$(find "$@" -type f | sed 's|^\./||' | sort) || exit
status=0

matching() { grep -E "$1" <<<"$files"; }

# run PATTERN COMMAND...: gives the command the files that match, if there are any.
run() {
    local chosen
    chosen=$(matching "$1") || return 0
    shift
    "$@" $chosen || status=1
}

# tidy FLAGS FILE...
tidy() {
    local flags=$1
    shift
    printf '%s\n' "$@" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 \
        clang-tidy --quiet -p build/native $flags 2>&1 | { grep -A 2 -E 'error:|Error' || true; }
}

# The browser layer is not in the native build: it takes a neighbour's flags, and Emscripten's libc.
tidy_wasm() {
    local cache
    scripts/emscripten.sh embuilder build sysroot 2>/dev/null
    cache=$(scripts/emscripten.sh em-config CACHE) || return
    tidy "--extra-arg=--target=wasm32-unknown-emscripten --extra-arg=--sysroot=$cache/sysroot" "$@"
}

C='\.(c|h|cpp)$'
WEB='\.(m?js|ts|css|html)$'
if $format; then
    run "$C" clang-format -i
    run "$WEB" prettier --write --log-level warn
    exit $status
fi

run "$C" clang-format --dry-run --Werror
run "$WEB" prettier --check --log-level warn
run '\.m?js$' eslint --max-warnings 0
if matching '^(web|scripts|src)/.*\.(m?js|ts)$' >/dev/null; then tsc || status=1; fi
run '^(web|src/browser)/.*\.(js|css)$' node scripts/compat.js
if matching '^assets/shaders/' >/dev/null; then node scripts/check-shaders.js || status=1; fi
run '^src/browser/.*\.c$' tidy_wasm
files=$(grep -v '^src/browser/' <<<"$files")
run '\.(c|cpp)$' tidy ''
exit $status
