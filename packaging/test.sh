#!/usr/bin/env bash
# Usage: packaging/test.sh [CMAKE_OPTION...]
# Installs what is missing, builds everything and runs every test. Window tests start their own Xvfb.
# Ends by saying how many tests were skipped, and why. Where CI is true, a skip is a failure.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/setup.sh"

install_packages
configure -DKERBSIDE_TESTS=ON "$@"
build --target all

cd "$root"
status=0
ctest --preset release --no-tests=error --parallel "$(nproc)" || status=$?
python3 packaging/count_skips.py build/release/Testing/Temporary/LastTest.log || status=$((status > 0 ? status : 1))
exit "$status"
