kerf_add_library(Lattice
  Polynomial.cpp
  Selection.cpp
  LLVM Support
)
