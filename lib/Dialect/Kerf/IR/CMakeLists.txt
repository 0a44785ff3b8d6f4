kerf_tablegen(QuoteOp.td QuoteOp.h.inc -gen-op-decls)
kerf_tablegen(QuoteOp.td QuoteOp.cpp.inc -gen-op-defs)

kerf_add_library(Dialect
  BroadcastOp.cpp
  Canonicalize.cpp
  ElementTypes.cpp
  FoldConstants.cpp
  FoldUpdates.cpp
  KerfAttrs.cpp
  KerfDialect.cpp
  Movement.cpp
  Pieces.cpp
  Picks.cpp
  ScatterOp.cpp
  SliceOp.cpp
  SliceSupport.cpp
  StridedSliceOp.cpp
  TermMapping.cpp
  TransferOp.cpp
  UpdateOp.cpp
  WindowOp.cpp
  LINK KerfIndex KerfLattice
  MLIR ArithDialect ArithUtils ControlFlowDialect ControlFlowInterfaces
    DestinationStyleOpInterface DialectUtils InferTypeOpInterface IR
    QuantDialect SideEffectInterfaces TensorDialect ViewLikeInterface
)
