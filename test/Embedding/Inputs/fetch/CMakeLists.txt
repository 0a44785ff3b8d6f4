cmake_minimum_required(VERSION 3.20)
project(Fetch LANGUAGES C CXX)

# Defaults of the host's that Kerf must withstand.
set(BUILD_SHARED_LIBS ON)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_UNITY_BUILD ON)

include(FetchContent)
FetchContent_Declare(Kerf GIT_REPOSITORY "${KERF_URL}" GIT_TAG main)
FetchContent_MakeAvailable(Kerf)

add_executable(descriptor "${EXAMPLES}/descriptor/descriptor.cpp")
target_link_libraries(descriptor PRIVATE Kerf::Driver)

add_executable(slice "${EXAMPLES}/c/slice.c")
target_link_libraries(slice PRIVATE Kerf::CAPI)

kerf_compile_library(pixels "${EXAMPLES}/aot/pixels.mlir")
add_executable(aot "${EXAMPLES}/aot/aot.c")
target_link_libraries(aot PRIVATE pixels)
