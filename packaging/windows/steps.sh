# shellcheck shell=bash
# What the steps of build.sh share: their folders, fetching a source package, and building one with CMake.
# shellcheck source=packaging/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../setup.sh"

here=$root/packaging/windows
work=$root/build/windows
prefix=$work/prefix

# Runs a command, unless an earlier run of the script finished it.
step() {
    local name=$*
    local stamp=$work/done/${name// /-}
    if [[ ! -e $stamp ]]; then
        say "$name"
        "$@"
        touch "$stamp"
    fi
}

# This apt has lists of its own, so it needs no root and leaves the system's sources alone.
apt_for_sources() {
    apt-get -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- -o Dir::Cache="$work/apt" \
        -o Dir::State::Lists="$work/apt/lists" -o APT::Sandbox::User="$(id -un)" -qq "$@"
}

list_source_packages() {
    mkdir -p "$work/apt/lists/partial"
    local release
    for release in bookworm trixie; do
        apt-get indextargets --format "deb-src \$(REPO_URI) $release main" 'Label: Debian'
    done | sort -u >"$work/apt/sources.list"
    apt_for_sources update
}

# Usage: fetch PACKAGE RELEASE
# Unpacks a Debian source package, with Debian's patches, as $work/source/PACKAGE.
fetch() {
    local package=$1 release=$2 download=$work/download/$1
    rm -rf "$download" "$work/source/$package"
    mkdir -p "$download" "$work/source" "$prefix/licences"
    (cd "$download" && apt_for_sources source --download-only --only-source "$package/$release")
    dpkg-source -q --no-check --no-copy --extract "$download"/*.dsc "$work/source/$package" >/dev/null
    cp "$work/source/$package/debian/copyright" "$prefix/licences/$package.txt"
}

# Usage: cross_configure NAME SOURCE [CMAKE_OPTION...]
cross_configure() {
    cmake -S "$2" -B "$work/build/$1" -G Ninja --toolchain "$here/mingw.cmake" -Wno-dev --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" "${@:3}"
}

# The same, and then builds and installs. An interrupted build goes on from the last file that it compiled.
cross_build() {
    cross_configure "$@"
    cmake --build "$work/build/$1" --parallel "$(nproc)"
    cmake --install "$work/build/$1" >/dev/null
}
