# Builds the libraries whose Debian source packages have no CMake project that works for Windows.
cmake_minimum_required(VERSION 3.25)
project(OtherLibraries LANGUAGES C CXX ASM)
set(SOURCES "" CACHE PATH "The folder of unpacked source packages")
set(ICU_DATA "" CACHE FILEPATH "ICU's data, as assembly")

file(GLOB zlib_files ${SOURCES}/zlib/*.c)
add_library(z ${zlib_files})

set(bzip2_files blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
list(TRANSFORM bzip2_files PREPEND ${SOURCES}/bzip2/)
add_library(bz2 ${bzip2_files})

add_library(sqlite3 ${SOURCES}/sqlite3/sqlite3.c)

set(icu ${SOURCES}/icu/source)
file(GLOB common_files ${icu}/common/*.cpp)
add_library(icuuc ${common_files} ${ICU_DATA})
target_include_directories(icuuc PUBLIC ${icu}/common)
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
# Of ICU's second library, only the detection of encodings is used.
file(GLOB detection_files ${icu}/i18n/cs*.cpp)
add_library(icuin ${detection_files} ${icu}/i18n/inputext.cpp ${icu}/i18n/ucln_in.cpp ${icu}/i18n/ucsdet.cpp)
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
target_link_libraries(icuin PRIVATE icuuc)

install(TARGETS z bz2 sqlite3 icuuc icuin)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${SOURCES}/bzip2/bzlib.h ${SOURCES}/sqlite3/sqlite3.h
    TYPE INCLUDE)
install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)
