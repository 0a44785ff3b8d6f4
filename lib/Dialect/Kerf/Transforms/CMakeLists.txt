kerf_add_library(Transforms
  BufferizationModel.cpp
  ElementwiseMovement.cpp
  Folding.cpp
  Insertion.cpp
  InterfaceModels.cpp
  LinalgMovement.cpp
  Lookups.cpp
  Resolve.cpp
  RuntimeVerificationModel.cpp
  Simplify.cpp
  SimplifyConcat.cpp
  SimplifyElementwise.cpp
  SimplifyPad.cpp
  SimplifyShapes.cpp
  SimplifyUpdate.cpp
  TensorMovement.cpp
  TilingModel.cpp
  ValueBoundsModel.cpp
  LINK KerfArmNN
  MLIR AffineDialect MemRefTransforms Rewrite ShapeDialect Transforms
    TransformUtils ValueBoundsOpInterface
)
