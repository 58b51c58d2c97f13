# shellcheck shell=bash
# Builds the parts of Qt that the editor uses for Windows. This Qt is Debian 13's, the long-term release 6.8.
# shellcheck source=packaging/windows/steps.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/steps.sh"

# A cross-build runs moc, rcc and qsb from a Qt for Linux of the same version.
host_qt=${QT_HOST_PATH:-$work/host-qt}
# Qt is installed apart from the other libraries, whose zlib would clash with its own.
qt_prefix=$work/qt

install_host_qt() {
    local version
    version=$(sed -n 's/^set(QT_REPO_MODULE_VERSION "\(.*\)")$/\1/p' "$work/source/qt6-base/.cmake.conf")
    if ! have micromamba; then
        say "the build needs Qt $version for Linux. Set QT_HOST_PATH to its folder, or install micromamba to fetch it."
        exit 2
    fi
    micromamba create --quiet --yes --prefix "$host_qt" --override-channels --channel conda-forge "qt6-main=$version"
}

# Qt's support for screen readers needs newer headers than Debian 12's MinGW has.
add_automation_headers() {
    step fetch mingw-w64 trixie
    cp "$work/source/mingw-w64/mingw-w64-headers/include"/uiautomation*.h "$work/source/qt6-base/src/plugins/platforms/windows"
}

qt_module() {
    # This MinGW links the stack protector's library only when it is asked to.
    local options=(-DQT_HOST_PATH="$host_qt" -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF
        -DCMAKE_{EXE,MODULE,SHARED}_LINKER_FLAGS=-fstack-protector-strong)
    case $1 in
    qt6-base)
        # Debian leaves out the headers for graphics tablets, and stack clash protection crashes MinGW 12.
        options+=(-DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=dynamic
            -DFEATURE_{concurrent,dbus,gif,icu,network,printsupport,sql,testlib,vulkan,widgets,xml,zstd}"=OFF"
            -DFEATURE_{tabletevent,stack_clash_protection}"=OFF")
        ;;
    qt6-declarative)
        options+=(-DFEATURE_qml_{debug,network}"=OFF" -DFEATURE_quick_{canvas,designer,particles,sprite}"=OFF"
            -DFEATURE_quickcontrols2_{fluentwinui3,imagine,material,universal,windows}"=OFF")
        ;;
    esac
    prefix=$qt_prefix cross_build "$1" "$work/source/$1" "${options[@]}"
}

build_qt() {
    local modules=(qt6-base qt6-svg qt6-declarative) module
    for module in "${modules[@]}"; do
        step fetch "$module" trixie
    done
    step add_automation_headers
    if [[ ! -v QT_HOST_PATH ]]; then
        step install_host_qt
    fi
    for module in "${modules[@]}"; do
        step qt_module "$module"
    done
}
