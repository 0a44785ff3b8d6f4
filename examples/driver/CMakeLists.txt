cmake_minimum_required(VERSION 3.20)
project(KerfDriverExample LANGUAGES CXX)

find_package(Kerf 0.1 REQUIRED)

add_executable(driver driver.cpp)
target_link_libraries(driver PRIVATE Kerf::Driver)

enable_testing()
add_test(NAME driver COMMAND driver)
