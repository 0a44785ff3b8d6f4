kerf_add_library(Driver
  CodeGen.cpp
  Compile.cpp
  Header.cpp
  Kernel.cpp
  ShareFunctions.cpp
  ShieldShuffles.cpp
  Standalone.cpp
  LINK KerfPipelines
  MLIR BuiltinToLLVMIRTranslation BytecodeReader LLVMToLLVMIRTranslation
    OpenMPToLLVMIRTranslation Parser TargetLLVMIRExport
  LLVM IPO OrcJIT Passes TransformUtils
)

# LLVM's own build may have no OpenMP runtime. The loader then looks for one.
find_library(KERF_OPENMP_RUNTIME NAMES libomp.so.5 omp NAMES_PER_DIR
  HINTS "${LLVM_LIBRARY_DIR}")
target_compile_definitions(KerfDriver PRIVATE
  KERF_OPENMP_RUNTIME="$<IF:$<BOOL:${KERF_OPENMP_RUNTIME}>,${KERF_OPENMP_RUNTIME},libomp.so>")
