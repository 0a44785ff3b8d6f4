kerf_add_library(Fuse
  Formula.cpp
  Fuse.cpp
  Graph.cpp
  IndexModel.cpp
  Node.cpp
  Request.cpp
  Siblings.cpp
  Stores.cpp
  Tracer.cpp
  LINK KerfTransforms
)
