# Shared by the set-up scripts, which source it. Downloads live in one cache outside the
# checkout, so that a second checkout, or a second run, has nothing to fetch.

CACHE=${PLUMB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/plumb}
SCRIPTS=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$CACHE"
export PATH=$CACHE/links:$CACHE/tools/bin:$PATH

have() { command -v "$1" >/dev/null; }
note() { printf 'plumb: %s\n' "$*" >&2; }
fail() {
    note "$@"
    exit 1
}

# download URL SHA256 FILE
download() {
    "$SCRIPTS/require.sh" curl
    note "downloading $1"
    curl --fail --silent --show-error --location --output "$3" "$1" || fail "could not download $1"
    [ "$(cmake -E sha256sum "$3" | cut -d' ' -f1)" = "$2" ] || fail "$1 does not have the SHA-256 $2"
}
