#!/usr/bin/env bash
# Puts the sources of Box2D, cJSON and stb_image in the cache, and prints their directory.
# Both builds compile them, so binary packages are no use. Debian's source packages come first,
# since they carry security patches; elsewhere each is its upstream release.
set -euo pipefail
. "$(dirname "$0")/common.sh"

LIBRARIES=$CACHE/libraries-1

# Has lists of its own, so it needs no root and leaves the system's configuration alone.
private_apt() {
    apt-get -qq -oDir::Etc::SourceList="$work/sources.list" -oDir::Etc::SourceParts=- \
        -oDir::State::Lists="$work/lists" -oDir::Cache="$work/cache" \
        -oAPT::Sandbox::User="$(id -un)" "$@"
}

from_apt() {
    have apt-get && "$SCRIPTS/require.sh" dpkg-source || return 1
    mkdir -p lists/partial cache
    apt-get indextargets --no-release-info \
        --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -E "^deb-src [^ ]+ $(. /etc/os-release && echo "${VERSION_CODENAME:-}")(-updates|-security)? (main|universe)$" |
        sort -u >sources.list
    private_apt update && private_apt source box2d cjson libstb &&
        mv box2d-2.4.1 out/box2d && mv cjson-*/ out/cjson && mv libstb-*/ out/stb
}

# from_upstream NAME URL SHA256
from_upstream() {
    download "$2" "$3" "$1.tar.gz"
    rm -rf "out/$1" && mkdir "out/$1"
    tar -xzf "$1.tar.gz" -C "out/$1" --strip-components=1
}

if [ ! -d "$LIBRARIES" ]; then
    note "fetching Box2D, cJSON and stb_image into $LIBRARIES"
    work=$(mktemp -d "$CACHE/fetch.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work" && mkdir out
    if ! from_apt >&2; then
        from_upstream box2d https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz \
            d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
        from_upstream cjson https://github.com/DaveGamble/cJSON/archive/refs/tags/v1.7.19.tar.gz \
            7fa616e3046edfa7a28a32d5f9eacfd23f92900fe1f8ccd988c1662f30454562
        from_upstream stb https://github.com/nothings/stb/archive/f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31.tar.gz \
            bc6ccf08bec08fea8ef423c7117dca06d2f62d2b27c5485f6865584b533fa7fa
    fi
    [ -d "$LIBRARIES" ] || mv out "$LIBRARIES"
fi
echo "$LIBRARIES"
