cmake_minimum_required(VERSION 3.20)
project(Static LANGUAGES C CXX)

find_package(MLIR 22.1 REQUIRED CONFIG)
set(KERF_STATIC_MLIR ON)
if(KERF_SOURCE)
  add_subdirectory("${KERF_SOURCE}" kerf)
else()
  find_package(Kerf REQUIRED)
endif()

add_executable(host host.cpp)
target_link_libraries(host PRIVATE Kerf::Conversion
  MLIRBufferizationTransforms MLIRParser)
