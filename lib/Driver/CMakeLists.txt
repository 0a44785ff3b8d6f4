kerf_add_library(Driver
  CodeGen.cpp
  Compile.cpp
  Header.cpp
  Kernel.cpp
  ShareFunctions.cpp
  ShieldShuffles.cpp
  Standalone.cpp
  LINK KerfPipelines
)
target_compile_definitions(KerfDriver PRIVATE
  KERF_OPENMP_RUNTIME="${LLVM_LIBRARY_DIR}/libomp.so.5")
