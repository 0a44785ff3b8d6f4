cmake_minimum_required(VERSION 3.25)
project(Kerf VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "An MLIR dialect and compiler for strided slices")

option(KERF_BUILD_TESTS "Build Kerf's tests" ${PROJECT_IS_TOP_LEVEL})

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(KerfFindMLIR)
include(KerfTargets)

add_subdirectory(include/kerf)
add_subdirectory(lib)
add_subdirectory(tools)
if(KERF_BUILD_TESTS)
  add_subdirectory(test)
endif()
