#!/usr/bin/env bash
# Installs whichever of the named tools are missing: require.sh cmake node chromium
# The system's packages come first. Without the right to install those, conda-forge's go into the
# cache. What neither can supply is named, with the command to run.
set -euo pipefail
. "$(dirname "$0")/common.sh"

# tool                Debian and Ubuntu             conda-forge    Homebrew
PACKAGES='
c++                   build-essential               -              -
cmake                 cmake                         cmake          cmake
ninja                 ninja-build                   ninja          ninja
node                  nodejs,npm                    nodejs=22      node
git                   git                           git            git
curl                  curl,ca-certificates          curl           curl
python3               python3                       python         python
openssl               openssl                       openssl        openssl
clang-format          clang-format                  clang-format   clang-format
clang-tidy            clang-tidy                    clang-tools    llvm
libfuzzer             clang,libclang-rt-dev         -              llvm
chromium              chromium                      -              google-chrome
firefox-esr           firefox-esr                   -              -
WebKitWebDriver       webkit2gtk-driver             -              -
Xvfb                  xvfb,libgl1-mesa-dri          -              -'
DEBIAN=2 CONDA=3 HOMEBREW=4

present() {
    case $1 in
    node) have node && have npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ;;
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
        note "installing$(packages $DEBIAN)"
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

missing="$*"
satisfied && exit
from_system >&2 || true
satisfied && exit
from_conda >&2 || true
satisfied && exit

note "could not install:$missing"
case $missing in *node*) note "Node.js must be version 20 or later: https://nodejs.org/en/download" ;; esac
fail "on Debian or Ubuntu, run: sudo apt-get install$(packages $DEBIAN)"
