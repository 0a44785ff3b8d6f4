kerf_add_library(Tools
  Array.cpp
  ArrayText.cpp
  Benchmark.cpp
  Call.cpp
  CommandLine.cpp
  FatalErrors.cpp
  Footprint.cpp
  Inputs.cpp
  Npy.cpp
  NpyHeader.cpp
  OutputFiles.cpp
  Race.cpp
  RunKernel.cpp
  SourceFile.cpp
  StandInDialects.cpp
  StridedArray.cpp
  Tune.cpp
  LINK KerfDriver KerfModel
  MLIR AsmParser RegisterAllPasses
)
target_compile_definitions(KerfTools PRIVATE KERF_VERSION="${PROJECT_VERSION}")

# These include no MLIR, whose headers would take clang-tidy most of its time.
set_source_files_properties(Array.cpp ArrayText.cpp Call.cpp Footprint.cpp
  Npy.cpp NpyHeader.cpp OutputFiles.cpp Race.cpp StridedArray.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
