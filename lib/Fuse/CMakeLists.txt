kerf_add_library(Fuse
  Fuse.cpp
  Graph.cpp
  IndexModel.cpp
  Node.cpp
  Recipe.cpp
  Request.cpp
  Siblings.cpp
  Tracer.cpp
  LINK KerfTransforms
  MLIR SubsetOpInterface
)
