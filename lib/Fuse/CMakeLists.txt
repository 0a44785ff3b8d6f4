kerf_add_library(Fuse
  Fuse.cpp
  Graph.cpp
  IndexModel.cpp
  Indices.cpp
  Lifetimes.cpp
  Node.cpp
  Places.cpp
  Recipe.cpp
  Request.cpp
  Siblings.cpp
  Tracer.cpp
  Transfers.cpp
  Views.cpp
  LINK KerfTransforms
  MLIR SubsetOpInterface
)
