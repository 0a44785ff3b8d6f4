cmake_minimum_required(VERSION 3.20)
project(KerfCExample LANGUAGES C)

find_package(Kerf 0.1 REQUIRED)

add_executable(slice slice.c)
target_link_libraries(slice PRIVATE Kerf::CAPI)

enable_testing()
add_test(NAME slice COMMAND slice)
