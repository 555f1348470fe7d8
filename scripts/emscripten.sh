#!/usr/bin/env bash
# Runs a command with Emscripten on PATH, installing it into the cache if need be.
# Only the wasm build goes through here: conda's prefix has its own clang, node and python.
set -euo pipefail
. "$(dirname "$0")/common.sh"

VERSION=4.0.9
CONDA=$CACHE/emscripten-$VERSION
BINARYEN=$CACHE/binaryen-121
SDK=$CACHE/emsdk-$VERSION

emcc_is_recent() {
    local version
    have emcc && version=$(emcc -dumpversion 2>/dev/null) && [ "${version%%.*}" -ge 4 ]
}

# conda's Emscripten comes with a Binaryen too old for its own optimised link.
install_with_micromamba() {
    have micromamba || return 1
    note "installing Emscripten $VERSION from conda-forge into $CACHE"
    micromamba create --yes --quiet --prefix "$CONDA" --channel conda-forge emscripten=$VERSION &&
        micromamba create --yes --quiet --prefix "$BINARYEN" --channel conda-forge binaryen=121 &&
        touch "$CONDA/.complete"
}

install_with_sdk() {
    note "installing the Emscripten SDK $VERSION into $SDK"
    rm -rf "$SDK"
    "$SCRIPTS/require.sh" git python3 &&
        git clone --quiet --depth 1 --branch $VERSION https://github.com/emscripten-core/emsdk "$SDK" &&
        "$SDK/emsdk" install $VERSION && "$SDK/emsdk" activate $VERSION && touch "$SDK/.complete"
}

if ! emcc_is_recent; then
    [ -e "$CONDA/.complete" ] || [ -e "$SDK/.complete" ] ||
        install_with_micromamba >&2 || install_with_sdk >&2 ||
        fail "could not install Emscripten. Put emcc 4 or later on PATH:" \
            "https://emscripten.org/docs/getting_started/downloads.html"
    if [ -e "$CONDA/.complete" ]; then
        export PATH=$CONDA/bin:$PATH EM_BINARYEN_ROOT=$BINARYEN
    else
        export PATH=$SDK/upstream/emscripten:$PATH
    fi
fi
exec "$@"
