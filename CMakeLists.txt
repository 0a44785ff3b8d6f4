cmake_minimum_required(VERSION 3.25)
project(Kerf VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "An MLIR dialect and compiler for strided slices")

option(KERF_BUILD_TESTS "Build Kerf's tests" ${PROJECT_IS_TOP_LEVEL})
option(KERF_INSTALL "Build and install all of Kerf" ${PROJECT_IS_TOP_LEVEL})
option(KERF_MODELS "Read .onnx and .tflite files, with protobuf and FlatBuffers"
  ${PROJECT_IS_TOP_LEVEL})
option(KERF_PYTHON "Build the Python package" ${PROJECT_IS_TOP_LEVEL})

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(KerfFindMLIR)
include(KerfLinkMLIR)
include(KerfSelfContained)
include(KerfTargets)
include(KerfCompileLibrary)

# A project that includes Kerf builds only what it uses.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT KERF_INSTALL)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

add_subdirectory(include/kerf)
add_subdirectory(include/kerf-c)
add_subdirectory(lib)
add_subdirectory(tools)
if(KERF_PYTHON)
  add_subdirectory(python)
endif()
if(KERF_INSTALL)
  include(KerfInstall)
endif()
if(KERF_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(KerfPackage)
endif()
if(KERF_BUILD_TESTS)
  add_subdirectory(test)
endif()
