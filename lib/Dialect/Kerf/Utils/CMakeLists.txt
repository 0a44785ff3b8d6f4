kerf_add_library(Utils
  Bodies.cpp
  Broadcasts.cpp
  Buffers.cpp
  Builders.cpp
  Checks.cpp
  DenseCopy.cpp
  Effects.cpp
  Elementwise.cpp
  Inline.cpp
  Isolate.cpp
  Packs.cpp
  Quantization.cpp
  Reshape.cpp
  Scope.cpp
  Statistics.cpp
  LINK KerfDialect
  MLIR BufferizationDialect FuncDialect LinalgDialect LinalgTransforms
    LLVMDialect MathDialect MemRefDialect SCFDialect
)
