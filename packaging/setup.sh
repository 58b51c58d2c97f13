# shellcheck shell=bash
# The set-up that run.sh and test.sh share. It leaves the working directory alone, so that relative paths
# keep their meaning, and talks on standard error, so that standard output holds only results.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

say() {
    printf 'kerbside: %s\n' "$*" >&2
}

have() {
    command -v "$1" >/dev/null
}

missing_packages() {
    local package remark
    while read -r package remark || [[ -n $package ]]; do
        package=${package%%#*}
        if [[ $remark == '# optional' ]]; then
            continue
        fi
        if [[ -n $package && $(dpkg-query -W -f '[${db:Status-Status}]' "$package" 2>/dev/null) != *'[installed]'* ]]
        then
            printf '%s ' "$package"
        fi
    done <"$root/packaging/packages.txt"
}

install_packages() {
    if ! have apt-get || ! have dpkg-query; then
        say "there is no apt here, so install this system's equivalents of $root/packaging/packages.txt yourself."
        # They may be there already, and CMake names whichever is not.
        have cmake || exit 2
        return
    fi

    # Process substitution would need /proc, which a fresh chroot lacks.
    local missing
    read -ra missing <<<"$(missing_packages)"
    if ((${#missing[@]} == 0)); then
        return
    fi

    local as_root=()
    if (($(id -u) != 0)); then
        if ! have sudo; then
            say "packages are missing and there is no sudo. As root, run this, then try again:"
            say "apt-get update && apt-get install --no-install-recommends ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi

    say "installing ${missing[*]}"
    # One dead third-party source fails the update, though Debian's own lists arrived.
    "${as_root[@]}" apt-get update >&2 || say "apt-get update failed; trying the package lists that are here."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# Arguments go to CMake.
configure() {
    (cd "$root" && cmake --preset release "$@") >&2
}

# Arguments go to `cmake --build`.
build() {
    (cd "$root" && cmake --build --preset release "$@") >&2
}
