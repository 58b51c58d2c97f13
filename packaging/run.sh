#!/usr/bin/env bash
# Usage: packaging/run.sh [INPUT...]
# Installs what is missing, builds, and opens the editor on INPUT or on the sample town.
# With no display, prints the bake and a short fleet run instead.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/setup.sh"

install_packages
configure --log-level=WARNING
build --target kerbside kerbside-cli

bin=$root/build/release/bin
if [[ -n ${DISPLAY:-} || -n ${WAYLAND_DISPLAY:-} ]]; then
    exec "$bin/kerbside" "$@"
fi

if (($# == 0)); then
    set -- "$root/packaging/samples/town.level.json"
fi
say "there is no display, so here are the bake and a short fleet run."
"$bin/kerbside-cli" bake "$@"
echo
exec "$bin/kerbside-cli" simulate "$@" --cabs 10 --seconds 900
