kerf_add_test_program(armnn-slice armnn-slice.cpp LINK armnn)
target_include_directories(armnn-slice PRIVATE "${PROJECT_SOURCE_DIR}/utils")
target_compile_options(armnn-slice PRIVATE -fexceptions)
