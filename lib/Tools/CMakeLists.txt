kerf_add_library(Tools
  Array.cpp
  ArrayText.cpp
  CommandLine.cpp
  Npy.cpp
  NpyHeader.cpp
  OutputFiles.cpp
  RunKernel.cpp
  SourceFile.cpp
  StandInDialects.cpp
  LINK KerfDriver
)
target_compile_definitions(KerfTools PRIVATE KERF_VERSION="${PROJECT_VERSION}")
