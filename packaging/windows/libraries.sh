# shellcheck shell=bash
# Builds every library but Qt for Windows. They are Debian 12's, as on Linux, so that both builds give the same results.
# shellcheck source=packaging/windows/steps.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/steps.sh"

# Libraries that are only headers serve any platform.
link_headers() {
    local name
    mkdir -p "$prefix/include" "$prefix/share/cmake"
    for name in boost eigen3 flatbuffers nlohmann osmium protozero; do
        ln -sfn "/usr/include/$name" "$prefix/include/$name"
    done
    for name in libboost-dev libeigen3-dev libflatbuffers-dev nlohmann-json3-dev libosmium2-dev libprotozero-dev; do
        cp "/usr/share/doc/$name/copyright" "$prefix/licences/$name.txt"
    done
    cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
    cp -r /usr/share/eigen3 /usr/share/common-licenses "$prefix/share"
}

# Debian's source of SQLite is not yet joined into one file.
join_sqlite() {
    (cd "$work/source/sqlite3" && ./configure --quiet --disable-tcl && make --silent sqlite3.c) >/dev/null
}

# Kerbside needs only ICU's tables of text encodings, which are a fifth of its data.
trim_icu_data() {
    local data=$work/source/icu/source/data/in
    mkdir -p "$work/build/icu-data"
    cd "$work/build/icu-data" || return
    /usr/sbin/icupkg --list "$data"/icudt*l.dat | grep -v '\.cnv$\|^cnvalias' >unused.txt
    /usr/sbin/icupkg --remove unused.txt "$data"/icudt*l.dat "$(basename "$data"/icudt*l.dat)"
    /usr/sbin/genccode --quiet --assembly gcc-mingw64 --entrypoint "$(basename icudt*l.dat l.dat)" --filename data icudt*l.dat
    cd - >/dev/null || return
}

library() {
    local source=$work/source/$1
    case $1 in
    expat)
        # Debian's patches need this macro to have a value.
        sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$source/expat/expat_config.h.cmake"
        cross_build "$1" "$source/expat" -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
        ;;
    fmtlib) cross_build "$1" "$source" -DFMT_{DOC,TEST}=OFF ;;
    geographiclib) cross_build "$1" "$source" -D{BINDIR,SBINDIR,MANDIR,DOCDIR,EXAMPLEDIR}= ;;
    libzstd) cross_build "$1" "$source/build/cmake" -DZSTD_BUILD_{PROGRAMS,STATIC}=OFF -DZSTD_LEGACY_SUPPORT=OFF ;;
    lz4) cross_build "$1" "$source/build/cmake" -DLZ4_BUILD_{CLI,LEGACY_LZ4C}=OFF ;;
    onetbb) cross_build "$1" "$source" -DTBB_{TEST,STRICT}=OFF -DTBBMALLOC_BUILD=OFF ;;
    others) cross_build "$1" "$here/libraries" -DSOURCES="$work/source" -DICU_DATA="$work/build/icu-data/data.S" ;;
    *) cross_build "$1" "$source" ;;
    esac
}

build_libraries() {
    local with_cmake=(expat fmtlib geographiclib libzstd lz4 onetbb pugixml utf8proc) package
    for package in "${with_cmake[@]}" bzip2 icu sqlite3 zlib; do
        step fetch "$package" bookworm
    done
    step link_headers
    step join_sqlite
    step trim_icu_data
    for package in "${with_cmake[@]}" others; do
        step library "$package"
    done
}
