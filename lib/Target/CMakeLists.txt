kerf_add_library(Target
  Levels.cpp
  Machine.cpp
  LLVM AllTargetsAsmParsers AllTargetsCodeGens AllTargetsDescs AllTargetsInfos
    Core MC Target TargetParser
)
