# Installs the tools, the libraries and the package for find_package(Kerf).

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/Kerf")

# Installs the targets of one of the package's components.
function(_kerf_install component)
  install(TARGETS ${ARGN} EXPORT Kerf${component}Targets
    LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}"
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endfunction()

_kerf_install(Index KerfIndex)
_kerf_install(Tools kerf-compile kerf-lsp-server kerf-model kerf-opt kerf-run
  kerf-translate)
# Some of these have no public headers, but the others need them at link time.
get_property(compiler_libraries GLOBAL PROPERTY KERF_LIBRARIES)
list(REMOVE_ITEM compiler_libraries KerfIndex KerfModel KerfTools)
_kerf_install(Compiler ${compiler_libraries} KerfCAPI)
if(TARGET KerfPlugin)
  _kerf_install(Compiler KerfPlugin)
endif()
foreach(component IN ITEMS Index Tools Compiler)
  install(EXPORT Kerf${component}Targets NAMESPACE Kerf::
    DESTINATION "${package_directory}")
endforeach()

install(DIRECTORY include/ "${PROJECT_BINARY_DIR}/include/" TYPE INCLUDE
  FILES_MATCHING PATTERN "*.h" PATTERN "*.h.inc" PATTERN "*.td"
  PATTERN CMakeFiles EXCLUDE)

# The manual keeps the layout of the checkout, so that its links work.
set(manual_directory "${CMAKE_INSTALL_DATADIR}/doc/kerf")
install(FILES README.md CHANGELOG.md DESTINATION "${manual_directory}")
install(DIRECTORY docs examples DESTINATION "${manual_directory}"
  USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)
foreach(cases IN ITEMS test/Conformance/Inputs test/Import/Inputs)
  install(FILES "${cases}/README.md" DESTINATION "${manual_directory}/${cases}")
endforeach()

list(TRANSFORM compiler_libraries REPLACE "^Kerf(.+)" "Kerf::\\1")
configure_file(cmake/KerfConfig.cmake.in cmake/KerfConfig.cmake @ONLY)
write_basic_package_version_file(cmake/KerfConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES
  "${PROJECT_BINARY_DIR}/cmake/KerfConfig.cmake"
  "${PROJECT_BINARY_DIR}/cmake/KerfConfigVersion.cmake"
  cmake/KerfCompileLibrary.cmake
  cmake/KerfLinkMLIR.cmake
  DESTINATION "${package_directory}")
