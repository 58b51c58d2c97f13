#!/usr/bin/env bash
# Usage: packaging/windows/build.sh
# Cross-builds the editor and kerbside-cli on Debian 12, as build/windows/kerbside-VERSION-windows-x86_64.zip.
# The first run takes about an hour on two cores. Stop it at any time: the next run goes on from where it stopped.
set -euo pipefail
# shellcheck source=packaging/windows/libraries.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/libraries.sh"
# shellcheck source=packaging/windows/qt.sh
source "$here/qt.sh"

target=x86_64-w64-mingw32

# The add-on that the Windows programs export holds the Linux library too.
build_linux_addon() {
    cmake -S "$root" -B "$work/build/linux-addon" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DKERBSIDE_RUNTIME_ONLY=ON
    cmake --build "$work/build/linux-addon" --target kerbside_godot
}

build_kerbside() {
    cross_configure kerbside "$root" -DQT_HOST_PATH="$host_qt" -DKERBSIDE_TESTS=OFF \
        -DCMAKE_{FIND_ROOT,PREFIX}_PATH="$prefix;$qt_prefix" -DCMAKE_EXE_LINKER_FLAGS=-fstack-protector-strong \
        -DQt6ShaderToolsTools_DIR="$host_qt/lib/cmake/Qt6ShaderToolsTools" \
        -DKERBSIDE_GODOT_LIBRARIES="$work/build/linux-addon/packaging/godot/libkerbside.linux.x86_64.so"
    cmake --build "$work/build/kerbside" --parallel "$(nproc)" --target kerbside kerbside-cli
}

# Copies into a folder each DLL that its programs and plug-ins import, unless that DLL is part of Windows.
add_imported_dlls() {
    local folder=$1 added=true name path
    while $added; do
        added=false
        for name in $(find "$folder" \( -name '*.exe' -o -name '*.dll' \) -exec "$target-objdump" -p {} + |
            sed -n 's/^\tDLL Name: //p' | sort -u); do
            path=$prefix/bin/$name
            [[ -e $path ]] || path=$qt_prefix/bin/$name
            [[ -e $path ]] || path=$("$target-g++-posix" -print-file-name="$name")
            if [[ $path == /* && ! -e $folder/$name ]]; then
                cp "$path" "$folder"
                added=true
            fi
        done
    done
}

lay_out() {
    local folder=$1
    mkdir -p "$folder"/{fonts,samples}
    cp "$work/build/kerbside/bin"/*.exe "$root/README.md" "$root/importers/scripts/kerbside_unreal.py" "$folder"
    cp -r "$root/docs" "$prefix/licences" "$folder"
    cp "$root/packaging/samples"/*.{json,tscn} "$folder/samples"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf "$folder/fonts"
    cp -r /usr/share/common-licenses "$folder/licences"
    local package
    for package in fonts-inter mingw-w64-common gcc-mingw-w64-base; do
        cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
    done

    (cd "$qt_prefix" && cp -r --parents plugins/{iconengines,imageformats,platforms/qwindows.dll} qml/Qt{Qml,Quick} \
        qml/Qt/labs/folderlistmodel "$folder")
    find "$folder/qml" \( -name '*.qmltypes' -o -name '*.a' \) -delete
    printf '[Paths]\nPrefix = .\n' >"$folder/qt.conf"
    add_imported_dlls "$folder"
    find "$folder" \( -name '*.exe' -o -name '*.dll' \) -exec "$target-strip" {} +
}

install_packages
mkdir -p "$work/done"
step list_source_packages
build_libraries
build_qt
build_linux_addon
build_kerbside

name=kerbside-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$work/build/kerbside/CMakeCache.txt")-windows-x86_64
rm -rf "${work:?}/$name"
lay_out "$work/$name"
(cd "$work" && cmake -E tar cf "$name.zip" --format=zip "$name")
echo "$work/$name.zip"
