# Declares Kerf's libraries and tools. Every setting is on a target, so none
# reaches a project that includes Kerf.

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}" "${MLIR_CMAKE_DIR}")
include(TableGen)

add_custom_target(kerf-headers)

# kerf_tablegen(<file.td> <output> <mlir-tblgen flag>...)
function(kerf_tablegen source output)
  set(LLVM_TARGET_DEFINITIONS ${source})
  tablegen(MLIR ${output} ${ARGN}
    EXTRA_INCLUDES ${MLIR_INCLUDE_DIRS} "${PROJECT_SOURCE_DIR}/include")
  file(RELATIVE_PATH path "${PROJECT_BINARY_DIR}"
    "${CMAKE_CURRENT_BINARY_DIR}/${output}")
  string(MAKE_C_IDENTIFIER "kerf/${path}" target)
  add_custom_target(${target} DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${output}")
  add_dependencies(kerf-headers ${target})
endfunction()

function(_kerf_configure target)
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-unused-parameter
    -fno-exceptions -fPIC -fno-semantic-interposition
    # gcc 12 raises it within libstdc++, for values that are initialized.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  target_include_directories(${target}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE "${PROJECT_SOURCE_DIR}/lib")
  target_include_directories(${target} SYSTEM
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>"
    PRIVATE "${PROJECT_BINARY_DIR}/lib")
  # The property would give tools -fPIE, which the precompiled header lacks.
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE OFF)
  # Whatever a host's defaults are: hidden symbols would give MLIR's traits a
  # second identity, and the sources' static names are not unique.
  foreach(property CXX_VISIBILITY_PRESET VISIBILITY_INLINES_HIDDEN UNITY_BUILD)
    set_property(TARGET ${target} PROPERTY ${property})
  endforeach()
endfunction()

function(_kerf_use_mlir target)
  target_include_directories(${target} SYSTEM
    PUBLIC "$<BUILD_INTERFACE:${MLIR_INCLUDE_DIRS}>"
           "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>")
  target_link_libraries(${target} PUBLIC MLIR LLVM)
  add_dependencies(${target} kerf-headers)
endfunction()

# Parsing MLIR's headers is nine tenths of the time that a file takes to build.
add_library(KerfPrecompiled OBJECT "${PROJECT_SOURCE_DIR}/cmake/Precompiled.cpp")
_kerf_configure(KerfPrecompiled)
_kerf_use_mlir(KerfPrecompiled)
target_precompile_headers(KerfPrecompiled
  PRIVATE "${PROJECT_SOURCE_DIR}/cmake/Precompiled.h")

# kerf_add_library(<name> [NO_MLIR] <source>... [LINK <library>...])
# Declares Kerf<name>, also known as Kerf::<name>.
function(kerf_add_library name)
  cmake_parse_arguments(ARG "NO_MLIR" "" "LINK" ${ARGN})
  add_library(Kerf${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  add_library(Kerf::${name} ALIAS Kerf${name})
  _kerf_configure(Kerf${name})
  target_link_libraries(Kerf${name} PUBLIC ${ARG_LINK})
  set_target_properties(Kerf${name} PROPERTIES EXPORT_NAME ${name})
  if(NOT ARG_NO_MLIR)
    _kerf_use_mlir(Kerf${name})
    target_precompile_headers(Kerf${name} REUSE_FROM KerfPrecompiled)
  endif()
endfunction()

# kerf_add_shared_library(<name> SHARED|MODULE <source>... LINK <library>...)
# Declares Kerf<name>, which holds its own copy of the libraries.
function(kerf_add_shared_library name kind)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_library(Kerf${name} ${kind} ${ARG_UNPARSED_ARGUMENTS})
  add_library(Kerf::${name} ALIAS Kerf${name})
  _kerf_configure(Kerf${name})
  target_link_libraries(Kerf${name} PRIVATE ${ARG_LINK})
  target_precompile_headers(Kerf${name} REUSE_FROM KerfPrecompiled)
  set_target_properties(Kerf${name} PROPERTIES
    EXPORT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
    INSTALL_RPATH "${LLVM_LIBRARY_DIR}")
endfunction()

# kerf_add_executable(<name> <source>... [LINK <library>...])
function(kerf_add_executable name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  _kerf_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
    INSTALL_RPATH "${LLVM_LIBRARY_DIR}")
endfunction()
