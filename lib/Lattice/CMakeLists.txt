kerf_add_library(Lattice
  Polynomial.cpp
  Selection.cpp
)

# No file here includes MLIR, whose headers would take clang-tidy most of its time.
set_target_properties(KerfLattice PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
