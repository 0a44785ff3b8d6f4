cmake_minimum_required(VERSION 3.20)
project(Passes LANGUAGES C CXX)

# A host may have found MLIR already, and may look for Kerf twice.
find_package(MLIR 22.1 REQUIRED CONFIG)
find_package(Kerf REQUIRED)
find_package(Kerf REQUIRED COMPONENTS Compiler)

file(GLOB_RECURSE headers "${Kerf_INCLUDE_DIRS}/*.h")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
file(WRITE "${PROJECT_BINARY_DIR}/AllHeaders.h" ${headers})

add_custom_command(OUTPUT KerfOps.h.inc
  COMMAND mlir-tblgen -gen-op-decls -o KerfOps.h.inc
    -I "${Kerf_INCLUDE_DIRS}" -I "${MLIR_INCLUDE_DIRS}"
    "${Kerf_INCLUDE_DIRS}/kerf/Dialect/Kerf/IR/KerfOps.td")

add_executable(host-opt host-opt.cpp KerfOps.h.inc)
target_include_directories(host-opt PRIVATE "${PROJECT_BINARY_DIR}")
target_link_libraries(host-opt PRIVATE Kerf::Pipelines)
