kerf_add_library(Transforms
  BufferizationModel.cpp
  InterfaceModels.cpp
  Resolve.cpp
  RuntimeVerificationModel.cpp
  Simplify.cpp
  SimplifyConcat.cpp
  SimplifyElementwise.cpp
  SimplifyPad.cpp
  SimplifyShapes.cpp
  TilingModel.cpp
  Utils.cpp
  ValueBoundsModel.cpp
  LINK KerfDialect
)
