kerf_tablegen(Passes.td Passes.h.inc -gen-pass-decls -name KerfBackend)

kerf_add_library(Backend
  Bufferize.cpp
  CheckCompilable.cpp
  Export.cpp
  FinishLLVM.cpp
  GuardShapes.cpp
  LowerFaults.cpp
  LowerQuant.cpp
  Signature.cpp
  Sizes.cpp
  Symbols.cpp
  TrackAllocations.cpp
  LINK KerfConversion
)
