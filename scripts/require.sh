#!/usr/bin/env bash
# Installs whichever of the named tools are missing: require.sh cmake node chromium
# The system's packages come first. Where those are too old, or without the right to install them,
# conda-forge's go into the cache.
set -euo pipefail
. "$(dirname "$0")/common.sh"

# tool            Debian and Ubuntu             conda-forge             Homebrew
PACKAGES='
c++               -                             gcc=16,gxx=16,binutils  llvm
cmake             -                             cmake>=4.4              cmake
ninja             ninja-build                   ninja                   ninja
node              -                             nodejs=26               node
git               git,ca-certificates           git                     git
curl              curl,ca-certificates          curl                    curl
dpkg-source       dpkg-dev                      -                       -
python3           python3                       python                  python
openssl           openssl                       openssl                 openssl
clang-format      clang-format-22               clang-tools=22          llvm
clang-tidy        clang-tidy-22                 clang-tools=22          llvm
glslangValidator  glslang-tools                 glslang                 glslang
libfuzzer         clang-22,libclang-rt-22-dev   -                       llvm
ffmpeg            ffmpeg                        ffmpeg                  ffmpeg
chromium          chromium                      -                       google-chrome
firefox-esr       firefox-esr                   -                       -
WebKitWebDriver   webkit2gtk-driver             -                       -
Xvfb              xvfb,libgl1-mesa-dri          -                       -'
DEBIAN=2 CONDA=3 HOMEBREW=4

# at_least VERSION COMMAND...: whether the first version that the command prints is that or later.
at_least() {
    local least=$1 pattern='[0-9]+(\.[0-9]+)*'
    shift
    [[ $("$@" 2>/dev/null) =~ $pattern ]] && printf '%s\n' "$least" "${BASH_REMATCH[0]}" | sort -CV
}

# Debian puts the version in a clang tool's name, so the cache has a link by the plain one.
clang_tool() {
    if have "$1-22"; then mkdir -p "$CACHE/links" && ln -sf "$(command -v "$1-22")" "$CACHE/links/$1"; fi
    hash -r
    at_least 22 "$1" --version
}

present() {
    case $1 in
    c++) at_least 16 cc -dumpversion && at_least 16 c++ -dumpversion ;;
    cmake) at_least 4.4 cmake --version ;;
    node) have npm && at_least 26 node --version ;;
    clang-*) clang_tool "$1" ;;
    chromium) "$SCRIPTS/find-chromium.sh" &>/dev/null ;;
    libfuzzer) clang_tool clang && clang_tool clang++ && ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* &>/dev/null ;;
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

missing="$*"
ran_apt=false
for source in from_system from_conda; do
    satisfied && exit
    $source >&2 || true
done
satisfied && exit

note "could not install:$missing"
if [[ $missing =~ node|cmake|c\+\+ ]]; then
    note "it needs GCC 16, CMake 4.4 and Node.js 26 or later on PATH. With micromamba on PATH" \
        "it installs them itself: https://mamba.readthedocs.io"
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
