cmake_minimum_required(VERSION 3.20)
project(Index LANGUAGES CXX)

find_package(Kerf ${WANTED} REQUIRED COMPONENTS Index ${PART})

add_executable(index index.cpp)
target_link_libraries(index PRIVATE Kerf::Index)
