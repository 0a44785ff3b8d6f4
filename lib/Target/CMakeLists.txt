kerf_add_library(Target Machine.cpp)
