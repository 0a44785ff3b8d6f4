# Declares Kerf's libraries and tools. Every setting is on a target, so none
# reaches a project that includes Kerf.

add_custom_target(kerf-headers)
add_dependencies(kerf-headers mlir-headers)

# What changes the layout of types, or their type information, must be as in LLVM.
separate_arguments(KERF_LLVM_FLAGS NATIVE_COMMAND "${LLVM_DEFINITIONS}")
if(LLVM_ENABLE_ASSERTIONS)
  list(APPEND KERF_LLVM_FLAGS -UNDEBUG)
endif()
if(NOT LLVM_ENABLE_EH)
  list(APPEND KERF_LLVM_FLAGS -fno-exceptions)
endif()
if(NOT LLVM_ENABLE_RTTI)
  list(APPEND KERF_LLVM_FLAGS $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()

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
    ${KERF_LLVM_FLAGS} -fPIC -fno-semantic-interposition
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
  # With no host, nothing else can bring libLLVM.
  if(KERF_STATIC_MLIR AND PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES KERF_SELF_CONTAINED ON)
    # LLVM names libraries, such as Z3, that Kerf does not use.
    target_link_options(${target} PRIVATE LINKER:--as-needed)
  endif()
endfunction()

# _kerf_link(<target> PUBLIC|PRIVATE)
# Links what the caller has parsed into ARG_LINK, ARG_MLIR and ARG_LLVM.
function(_kerf_link target scope)
  foreach(library IN LISTS ARG_LINK)
    if(library MATCHES "^Kerf" AND NOT TARGET ${library})
      message(FATAL_ERROR "${target} may link only the libraries that are "
        "declared before it, and ${library} is not")
    endif()
  endforeach()
  target_link_libraries(${target} ${scope} ${ARG_LINK})
  if(NOT ARG_MLIR AND NOT ARG_LLVM)
    return()
  endif()

  list(TRANSFORM ARG_MLIR PREPEND MLIR)
  list(APPEND ARG_LLVM Support)
  set_target_properties(${target} PROPERTIES
    KERF_MLIR_LIBRARIES "${ARG_MLIR}" KERF_LLVM_COMPONENTS "${ARG_LLVM}"
    EXPORT_PROPERTIES "KERF_MLIR_LIBRARIES;KERF_LLVM_COMPONENTS")
  _kerf_get_upstream_libraries(usual ${target})
  llvm_map_components_to_libnames(llvm ${ARG_LLVM})
  foreach(library IN LISTS ARG_MLIR llvm usual)
    if(NOT library IN_LIST usual)
      set(library "$<${KERF_IS_SELF_CONTAINED}:${library}>")
    elseif(library MATCHES "^(MLIR|LLVM)$")
      set(library "$<$<NOT:${KERF_IS_SELF_CONTAINED}>:${library}>")
    endif()
    target_link_libraries(${target} ${scope} "$<BUILD_INTERFACE:${library}>")
  endforeach()
  # MLIR's own targets do not say where its headers are.
  foreach(directory IN LISTS MLIR_INCLUDE_DIRS LLVM_INCLUDE_DIRS)
    target_include_directories(${target} SYSTEM
      ${scope} "$<BUILD_INTERFACE:${directory}>")
  endforeach()
  add_dependencies(${target} kerf-headers)
endfunction()

# Parsing MLIR's headers is nine tenths of the time that a file takes to build.
add_library(KerfPrecompiled OBJECT "${PROJECT_SOURCE_DIR}/cmake/Precompiled.cpp")
_kerf_configure(KerfPrecompiled)
block()
  set(ARG_MLIR LinalgDialect LLVMDialect)
  _kerf_link(KerfPrecompiled PRIVATE)
endblock()
target_precompile_headers(KerfPrecompiled
  PRIVATE "${PROJECT_SOURCE_DIR}/cmake/Precompiled.h")

# kerf_add_library(<name> <source>... [LINK <library>...]
#                  [MLIR <library>...] [LLVM <component>...])
# Declares Kerf<name>, also known as Kerf::<name>. MLIR's libraries and LLVM's
# components are named without their prefix. A library need not repeat those of
# the libraries that it links. check-kerf-layers proves that they suffice.
function(kerf_add_library name)
  cmake_parse_arguments(ARG "" "" "LINK;MLIR;LLVM" ${ARGN})
  add_library(Kerf${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  add_library(Kerf::${name} ALIAS Kerf${name})
  _kerf_configure(Kerf${name})
  _kerf_link(Kerf${name} PUBLIC)
  set_target_properties(Kerf${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY KERF_LIBRARIES Kerf${name})
  if(ARG_MLIR)
    target_precompile_headers(Kerf${name} REUSE_FROM KerfPrecompiled)
  endif()
endfunction()

# kerf_add_shared_library(<name> SHARED|MODULE <source>... LINK <library>...
#                         [MLIR <library>...])
# Declares Kerf<name>, which holds its own copy of the libraries.
function(kerf_add_shared_library name kind)
  cmake_parse_arguments(ARG "" "" "LINK;MLIR;LLVM" ${ARGN})
  add_library(Kerf${name} ${kind} ${ARG_UNPARSED_ARGUMENTS})
  add_library(Kerf::${name} ALIAS Kerf${name})
  _kerf_configure(Kerf${name})
  _kerf_link(Kerf${name} PRIVATE)
  set_target_properties(Kerf${name} PROPERTIES
    EXPORT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
    INSTALL_RPATH "${LLVM_LIBRARY_DIR}")
endfunction()

# kerf_add_executable(<name> <source>... [LINK <library>...] [MLIR <library>...])
function(kerf_add_executable name)
  cmake_parse_arguments(ARG "" "" "LINK;MLIR;LLVM" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  _kerf_configure(${name})
  _kerf_link(${name} PRIVATE)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
    INSTALL_RPATH "${LLVM_LIBRARY_DIR}")
endfunction()
