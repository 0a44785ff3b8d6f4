kerf_add_library(Fuse
  Fuse.cpp
  Graph.cpp
  IndexingMaps.cpp
  IndexModel.cpp
  Indices.cpp
  Inits.cpp
  Lifetimes.cpp
  Node.cpp
  Places.cpp
  Recipe.cpp
  Request.cpp
  Siblings.cpp
  Strides.cpp
  Tracer.cpp
  Transfers.cpp
  Views.cpp
  LINK KerfTransforms
  MLIR SubsetOpInterface
)
