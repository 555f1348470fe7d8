#!/usr/bin/env bash
# Installs whichever of the named tools are missing: require.sh cmake node chromium
# The system's packages come first. Without the right to install those, conda-forge's go into the
# cache. apt's Node.js is too old on Debian 12 and Ubuntu, so there Emscripten's own is used.
set -euo pipefail
. "$(dirname "$0")/common.sh"

# tool                Debian and Ubuntu             conda-forge    Homebrew
PACKAGES='
c++                   build-essential               -              -
cmake                 cmake                         cmake          cmake
ninja                 ninja-build                   ninja          ninja
node                  -                             nodejs=22      node
git                   git,ca-certificates           git            git
curl                  curl,ca-certificates          curl           curl
python3               python3                       python         python
openssl               openssl                       openssl        openssl
clang-format          clang-format                  clang-format   clang-format
clang-tidy            clang-tidy                    clang-tools    llvm
glslangValidator      glslang-tools                 glslang        glslang
libfuzzer             clang,libclang-rt-dev         -              llvm
chromium              chromium                      -              google-chrome
firefox-esr           firefox-esr                   -              -
WebKitWebDriver       webkit2gtk-driver             -              -
Xvfb                  xvfb,libgl1-mesa-dri          -              -'
DEBIAN=2 CONDA=3 HOMEBREW=4

node_is_recent() { [ "$("$1" -p 'parseInt(process.versions.node)')" -ge 20 ]; }

present() {
    case $1 in
    node) have node && have npm && node_is_recent node ;;
    chromium) "$SCRIPTS/find-chromium.sh" &>/dev/null ;;
    libfuzzer) have clang && ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* &>/dev/null ;;
    *) have "$1" ;;
    esac
}

# Leaves in `missing` those of its tools that are still absent, and succeeds if none is.
satisfied() {
    local tool absent=''
    for tool in $missing; do present "$tool" || absent="$absent $tool"; done
    missing=$absent
    [ -z "$missing" ]
}

# Prints the missing tools' packages from one column of the table.
packages() {
    awk -v tools="$missing " -v column="$1" \
        'NF && index(tools, " " $1 " ") && $column != "-" { printf " %s", $column }' \
        <<<"$PACKAGES" | tr , ' '
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif [ -t 0 ]; then
        have sudo && sudo "$@"
    else
        have sudo && sudo --non-interactive "$@"
    fi
}

from_system() {
    if have apt-get; then
        [ -n "$(packages $DEBIAN)" ] || return 0
        note "installing$(packages $DEBIAN)"
        as_root true || return
        ran_apt=true
        # One unreachable source fails the update, though the rest are usable.
        as_root apt-get -qq update || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get -qq -y --no-install-recommends install $(packages $DEBIAN) >/dev/null
    elif have brew && [ -n "$(packages $HOMEBREW)" ]; then
        brew install $(packages $HOMEBREW)
    fi
}

from_conda() {
    local verb=create
    have micromamba && [ -n "$(packages $CONDA)" ] || return 0
    note "installing$(packages $CONDA) from conda-forge into $CACHE/tools"
    [ ! -d "$CACHE/tools" ] || verb=install
    micromamba $verb --yes --quiet --prefix "$CACHE/tools" --channel conda-forge $(packages $CONDA)
    hash -r
}

from_emscripten() {
    local node
    [[ $missing == *node* ]] || return 0
    node=$("$SCRIPTS/emscripten.sh" em-config NODE_JS | tr -d "[]'") && node=$(command -v "$node") &&
        node_is_recent "$node" && [ -x "${node%/*}/npm" ] || return
    note "using Emscripten's Node.js, $node"
    mkdir -p "$CACHE/node/bin"
    ln -sf "$node" "${node%/*}/npm" "$CACHE/node/bin/"
    hash -r
}

missing="$*"
ran_apt=false
for source in from_system from_conda from_emscripten; do
    satisfied && exit
    $source >&2 || true
done
satisfied && exit

note "could not install:$missing"
if [[ $missing == *node* ]]; then
    note "put Node.js 20 or later, with npm, on PATH: https://nodejs.org/en/download"
fi
if [ -z "$(packages $DEBIAN)" ]; then
    exit 1
elif $ran_apt; then
    fail "apt did not supply$(packages $DEBIAN). Put them on PATH by another route"
elif have apt-get; then
    fail "have someone who may become root run: apt-get install$(packages $DEBIAN)"
else
    fail "install them, and put them on PATH. Debian's names for them are:$(packages $DEBIAN)"
fi
