kerf_add_library(Utils
  Bodies.cpp
  Buffers.cpp
  Builders.cpp
  Chains.cpp
  Checks.cpp
  Effects.cpp
  Elementwise.cpp
  Indexed.cpp
  Inline.cpp
  Isolate.cpp
  Linalg.cpp
  Quantization.cpp
  Reshape.cpp
  Scope.cpp
  Statistics.cpp
  LINK KerfDialect
  MLIR BufferizationDialect FuncDialect LinalgDialect LinalgTransforms
    LLVMDialect MathDialect MemRefDialect SCFDialect VectorDialect
)
