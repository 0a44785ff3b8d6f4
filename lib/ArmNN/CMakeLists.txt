kerf_add_library(ArmNN
  CheckArmNN.cpp
  Descriptors.cpp
  Disagreements.cpp
  LegalizeArmNN.cpp
  ReferenceKernel.cpp
  LINK KerfUtils
  MLIR Pass
)
