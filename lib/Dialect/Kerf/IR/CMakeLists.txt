kerf_add_library(Dialect
  Canonicalize.cpp
  ElementTypes.cpp
  FoldConstants.cpp
  KerfAttrs.cpp
  KerfDialect.cpp
  SliceOp.cpp
  SliceSupport.cpp
  StridedSliceOp.cpp
  TermMapping.cpp
  WindowOp.cpp
  LINK KerfIndex
)
