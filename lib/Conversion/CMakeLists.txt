kerf_add_library(Conversion
  KerfToAffine/KerfToAffine.cpp
  KerfToLinalg/KerfToLinalg.cpp
  LowerCopies/ByteTableEmitter.cpp
  LowerCopies/Explanation.cpp
  LowerCopies/FunctionOptions.cpp
  LowerCopies/LevelQuery.cpp
  LowerCopies/IndexedPieces.cpp
  LowerCopies/LookupEmitter.cpp
  LowerCopies/LowerCopies.cpp
  LowerCopies/OffsetsEmitter.cpp
  LowerCopies/PermutationEmitter.cpp
  LowerCopies/PlainLoops.cpp
  LowerCopies/ShortStrides.cpp
  LowerCopies/StepEmitter.cpp
  LowerCopies/SweepFunctions.cpp
  LowerCopies/SweepsToLLVM.cpp
  LowerCopies/TransferTask.cpp
  LowerCopies/UpstreamCopies.cpp
  LowerCopies/Versions.cpp
  LowerCopies/WideIndices.cpp
  LINK KerfFuse KerfImport KerfPlan KerfTarget
  MLIR AffineUtils Analysis ArithToLLVM ArithTransforms ControlFlowToLLVM
    LLVMCommonConversion MathToLLVM MemRefUtils OpenMPDialect
    SCFToControlFlow
)
