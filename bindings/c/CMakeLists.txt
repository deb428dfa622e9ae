# Installs the header, the libraries that Cargo has built, and the files by which CMake and pkg-config find them.
cmake_minimum_required(VERSION 3.16)

get_filename_component(checkout "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(STRINGS "${checkout}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(carom VERSION ${version} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CAROM_BUILT "${checkout}/target/release" CACHE PATH "Where Cargo has put the libraries")

set(static ${CMAKE_STATIC_LIBRARY_PREFIX}carom_c${CMAKE_STATIC_LIBRARY_SUFFIX})
set(shared ${CMAKE_SHARED_LIBRARY_PREFIX}carom_c${CMAKE_SHARED_LIBRARY_SUFFIX})
if(NOT EXISTS "${CAROM_BUILT}/${static}")
    message(FATAL_ERROR "There is no ${static} in ${CAROM_BUILT}. Run `cargo build --release --package carom-c` first.")
endif()

# The system libraries are those that Rust's standard library needs.
if(WIN32)
    set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
    set(shared_folder ${CMAKE_INSTALL_BINDIR})
    install(FILES "${CAROM_BUILT}/${shared}.lib" DESTINATION ${CMAKE_INSTALL_LIBDIR})
else()
    set(system_libraries pthread m ${CMAKE_DL_LIBS})
    set(shared_folder ${CMAKE_INSTALL_LIBDIR})
endif()
list(JOIN system_libraries " -l" system_flags)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
configure_package_config_file(package/carom-config.cmake.in carom-config.cmake
    INSTALL_DESTINATION ${cmake_folder} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_folder)
write_basic_package_version_file(carom-config-version.cmake COMPATIBILITY SameMinorVersion)

# Paths are relative to the file, so that the installed tree can be moved.
file(RELATIVE_PATH headers_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(package/carom.pc.in carom.pc @ONLY)

install(FILES include/carom.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES "${CAROM_BUILT}/${static}" DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(PROGRAMS "${CAROM_BUILT}/${shared}" DESTINATION ${shared_folder})
install(FILES "${PROJECT_BINARY_DIR}/carom-config.cmake" "${PROJECT_BINARY_DIR}/carom-config-version.cmake"
    DESTINATION ${cmake_folder})
install(FILES "${PROJECT_BINARY_DIR}/carom.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES "${checkout}/LICENSE-APACHE" "${checkout}/LICENSE-MIT" DESTINATION ${CMAKE_INSTALL_DOCDIR})
