kerf_add_library(Pipelines
  CheckOptions.cpp
  KerfToLLVM.cpp
  Registration.cpp
  LINK KerfBackend
  MLIR BufferizationToMemRef ComplexToStandard ControlFlowToSCF
    ConvertToLLVMPass MathToLibm MathToLLVM ReconcileUnrealizedCasts
    RegisterAllDialects RegisterAllExtensions SCFToControlFlow VectorToSCF
)
