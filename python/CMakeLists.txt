# Leaves the package in build/python. Only a wheel's build installs it.

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
set(package "${CMAKE_CURRENT_BINARY_DIR}/kerf")

add_library(KerfPython MODULE
  native/Arrays.cpp
  native/Bounds.cpp
  native/Dispatcher.cpp
  native/Journal.cpp
  native/Kernel.cpp
  native/Module.cpp
  native/Plan.cpp
  native/Replay.cpp
)
_kerf_configure(KerfPython)
target_compile_definitions(KerfPython PRIVATE Py_LIMITED_API=0x030B0000)
target_link_libraries(KerfPython PRIVATE KerfStaticCAPI Python3::Module)
kerf_make_self_contained(KerfPython PyInit__native)
set_target_properties(KerfPython PROPERTIES
  PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so
  LIBRARY_OUTPUT_DIRECTORY "${package}"
  CXX_VISIBILITY_PRESET hidden)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  kerf/*.py kerf/*.pyi kerf/py.typed)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
    "${CMAKE_CURRENT_BINARY_DIR}/${source}" SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS KerfPython LIBRARY DESTINATION kerf)

  # Debian's notice for LLVM only refers to the text of the Apache licence.
  set(KERF_WHEEL_LICENSES
    "/usr/share/doc/llvm-${LLVM_VERSION_MAJOR}-dev/copyright"
    /usr/share/common-licenses/Apache-2.0
    /usr/share/doc/libzstd-dev/copyright
    CACHE STRING "The licences of LLVM and zstd, which the wheel holds")
  foreach(license IN LISTS KERF_WHEEL_LICENSES)
    if(NOT EXISTS "${license}")
      message(WARNING "The wheel will lack the licence ${license}. "
        "Set KERF_WHEEL_LICENSES before you pass it on.")
    endif()
    cmake_path(GET license PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    install(FILES "${license}" OPTIONAL COMPONENT Licenses
      DESTINATION "${SKBUILD_METADATA_DIR}/licenses/${folder}")
  endforeach()
endif()
