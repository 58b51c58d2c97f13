#!/usr/bin/env bash
# Usage: packaging/test.sh [CMAKE_OPTION...]
# Installs what is missing, builds everything and runs every test. Window tests start their own Xvfb.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/setup.sh"

install_packages
configure -DKERBSIDE_TESTS=ON "$@"
build --target all

cd "$root"
exec ctest --preset release --no-tests=error --parallel "$(nproc)"
