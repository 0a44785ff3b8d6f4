cmake_minimum_required(VERSION 3.20)
project(KerfAheadOfTimeExample LANGUAGES C)

find_package(Kerf 0.1 REQUIRED COMPONENTS Tools)

kerf_compile_library(pixels pixels.mlir)
add_executable(aot aot.c)
target_link_libraries(aot PRIVATE pixels)

enable_testing()
add_test(NAME aot COMMAND aot)
