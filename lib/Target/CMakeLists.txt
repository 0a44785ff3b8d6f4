kerf_add_library(Target
  Levels.cpp
  Machine.cpp
  LLVM AllTargetsAsmParsers AllTargetsCodeGens AllTargetsDescs AllTargetsInfos
    MC Target TargetParser
)
