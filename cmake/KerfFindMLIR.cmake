# Finds MLIR 22. Without an MLIR_DIR, looks where llvm-config-22 points.

find_program(KERF_LLVM_CONFIG llvm-config-22)
if(KERF_LLVM_CONFIG)
  execute_process(COMMAND "${KERF_LLVM_CONFIG}" --prefix
    OUTPUT_VARIABLE kerf_llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(MLIR REQUIRED CONFIG HINTS "${kerf_llvm_prefix}/lib/cmake/mlir")
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR
    "Kerf needs MLIR 22, but ${MLIR_DIR} is version ${LLVM_PACKAGE_VERSION}")
endif()
