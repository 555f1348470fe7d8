#!/usr/bin/env bash
# Prints the path of a Chromium: $CHROMIUM, or the first under one of its usual names.
for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome google-chrome-stable \
    '/Applications/Chromium.app/Contents/MacOS/Chromium' \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'; do
    command -v "$name" && exit
done
echo 'plumb: found no Chromium on PATH or in $CHROMIUM' >&2
exit 1
