kerf_add_library(Plan
  Alignment.cpp
  Checker.cpp
  Costs.cpp
  Cpu.cpp
  Definitions.cpp
  Grouping.cpp
  LoopSearch.cpp
  Move.cpp
  Normalize.cpp
  Permutation.cpp
  Plan.cpp
  Planner.cpp
  Prefetch.cpp
  Series.cpp
  Specialize.cpp
  Streaming.cpp
  Threads.cpp
  Transposition.cpp
  Blocks/Block.cpp
  Blocks/BlockBuilder.cpp
  Blocks/Filling.cpp
  Blocks/Interleaving.cpp
  Blocks/Operands.cpp
  Blocks/Pattern.cpp
  Blocks/Tiling.cpp
  LINK KerfLattice
)

# No file here includes MLIR, whose headers would take clang-tidy most of its time.
set_target_properties(KerfPlan PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
