cmake_minimum_required(VERSION 3.20)
project(Library LANGUAGES C)

find_package(Kerf REQUIRED COMPONENTS Tools)

kerf_compile_library(colors pixels.mlir HEADER pixels.h ${EXTRA})
add_executable(aot aot.c)
target_link_libraries(aot PRIVATE colors)

if(NOT CMAKE_CROSSCOMPILING)
  kerf_compile_library(large large.mlir HEADER slices/large.h
    LOWERING vector CPU native THREADS 2 OPTIONS --check-plans)
  add_executable(threaded threaded.c)
  target_link_libraries(threaded PRIVATE large)
endif()
