# Without libFuzzer, a fuzzer only replays the files that it is given.
foreach(target IN ITEMS Compile Import Npy Subscripts)
  string(TOLOWER "kerf-fuzz-${target}" name)
  kerf_add_test_program(${name} ${target}Fuzzer.cpp LINK KerfTools)
  target_precompile_headers(${name} REUSE_FROM KerfPrecompiled)
  if(KERF_SANITIZED)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${name} PRIVATE Replay.cpp)
  endif()
endforeach()
target_compile_definitions(kerf-fuzz-import PRIVATE
  KERF_FOREIGN_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/Inputs/foreign.mlir")
