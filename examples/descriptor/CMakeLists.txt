cmake_minimum_required(VERSION 3.20)
project(KerfDescriptorExample LANGUAGES CXX)

find_package(Kerf 0.1 REQUIRED)

add_executable(descriptor descriptor.cpp)
target_link_libraries(descriptor PRIVATE Kerf::Driver)

enable_testing()
add_test(NAME descriptor COMMAND descriptor)
