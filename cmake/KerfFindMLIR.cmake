# Takes the MLIR that a host builds in its own tree, or else finds an installed
# one. Either way, leaves the variables that MLIR's package would.

if(TARGET MLIRSupport)
  get_target_property(kerf_mlir_is_imported MLIRSupport IMPORTED)
endif()
if(TARGET MLIRSupport AND NOT kerf_mlir_is_imported)
  # Such a build has no package yet. Its settings are variables of its own
  # directories, which Kerf's need not be under.
  get_target_property(kerf_mlir_directory MLIRSupport SOURCE_DIR)
  foreach(variable IN ITEMS LLVM_AVAILABLE_LIBS
      LLVM_ENABLE_ASSERTIONS LLVM_ENABLE_EH LLVM_ENABLE_RTTI LLVM_INCLUDE_DIR
      LLVM_LIBRARY_DIR LLVM_LINK_LLVM_DYLIB LLVM_MAIN_INCLUDE_DIR
      LLVM_TARGETS_TO_BUILD LLVM_TOOLS_BINARY_DIR LLVM_VERSION_MAJOR
      LLVM_VERSION_MINOR MLIR_INCLUDE_DIR MLIR_MAIN_INCLUDE_DIR)
    get_directory_property(${variable} DIRECTORY "${kerf_mlir_directory}"
      DEFINITION ${variable})
  endforeach()
  get_directory_property(LLVM_DEFINITIONS DIRECTORY "${kerf_mlir_directory}"
    COMPILE_DEFINITIONS)
  list(TRANSFORM LLVM_DEFINITIONS PREPEND -D)
  list(JOIN LLVM_DEFINITIONS " " LLVM_DEFINITIONS)
  set(LLVM_INCLUDE_DIRS "${LLVM_MAIN_INCLUDE_DIR}" "${LLVM_INCLUDE_DIR}")
  set(MLIR_INCLUDE_DIRS "${MLIR_MAIN_INCLUDE_DIR}" "${MLIR_INCLUDE_DIR}")
else()
  # A host that has found MLIR has also set MLIR_DIR, which comes first.
  find_program(KERF_LLVM_CONFIG llvm-config-22)
  if(KERF_LLVM_CONFIG)
    execute_process(COMMAND "${KERF_LLVM_CONFIG}" --prefix
      OUTPUT_VARIABLE kerf_llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
  endif()
  find_package(MLIR REQUIRED CONFIG HINTS "${kerf_llvm_prefix}/lib/cmake/mlir")
  list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
  include(TableGen)
endif()

if(LLVM_VERSION_MAJOR LESS 22)
  message(FATAL_ERROR "Kerf needs MLIR 22 or later, but found version "
    "${LLVM_VERSION_MAJOR} in ${MLIR_INCLUDE_DIRS}")
elseif(LLVM_VERSION_MAJOR GREATER 22)
  message(WARNING "Kerf is tested with MLIR 22, and may not build or work with "
    "version ${LLVM_VERSION_MAJOR}")
endif()
