cmake_minimum_required(VERSION 3.20)
project(Subdirectory LANGUAGES CXX)

add_subdirectory("${KERF_SOURCE}" kerf)
if(TARGET check-kerf OR NOT COMMAND kerf_compile_library)
  message(FATAL_ERROR "expected kerf_compile_library and no tests")
endif()

add_executable(index ../index/index.cpp)
target_link_libraries(index PRIVATE Kerf::Index)
