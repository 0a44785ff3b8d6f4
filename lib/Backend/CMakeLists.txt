kerf_tablegen(Passes.td Passes.h.inc -gen-pass-decls -name KerfBackend)

kerf_add_library(Backend
  Buffers/Bufferize.cpp
  Buffers/Decompose.cpp
  Buffers/Destinations.cpp
  Buffers/ElementwiseToLinalg.cpp
  Buffers/HoistIndices.cpp
  Buffers/LoopBuffers.cpp
  Buffers/SeparateViews.cpp
  Buffers/StrayViews.cpp
  Export/Arguments.cpp
  Export/CheckCompilable.cpp
  Export/CNames.cpp
  Export/Export.cpp
  Export/InlineCalls.cpp
  Export/LowerQuant.cpp
  Export/Phases.cpp
  Export/Signature.cpp
  Faults/CheckingLoops.cpp
  Faults/DropPromises.cpp
  Faults/Elements.cpp
  Faults/Guard.cpp
  Faults/GuardArithmetic.cpp
  Faults/GuardLoopNests.cpp
  Faults/GuardMemRefs.cpp
  Faults/GuardOps.cpp
  Faults/GuardTensors.cpp
  Faults/GuardVectors.cpp
  Faults/HoistChecks.cpp
  Faults/LowerFaults.cpp
  Faults/Ranges.cpp
  Faults/Rehearsal.cpp
  Faults/Repeatable.cpp
  Faults/Restructure.cpp
  Faults/Screening.cpp
  Faults/Sizes.cpp
  LLVM/ExpandArithmetic.cpp
  LLVM/FinishLLVM.cpp
  LLVM/Poison.cpp
  LLVM/ShortFloats.cpp
  LLVM/SplitFunctions.cpp
  LLVM/TrackAllocations.cpp
  LINK KerfConversion
  MLIR AffineToStandard AffineTransforms ArithTransforms BufferizationTransforms
    ComplexDialect IndexDialect InferIntRangeInterface LLVMCommonConversion
    LoopLikeInterface TensorUtils UBDialect VectorDialect
  LLVM Analysis Core
)
