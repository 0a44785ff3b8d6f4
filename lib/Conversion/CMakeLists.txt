kerf_add_library(Conversion
  Buffers.cpp
  KerfToAffine/KerfToAffine.cpp
  KerfToLinalg/KerfToLinalg.cpp
  KerfToVector/CopyGraph.cpp
  KerfToVector/Explanation.cpp
  KerfToVector/IndexModel.cpp
  KerfToVector/KerfToVector.cpp
  KerfToVector/StepEmitter.cpp
  KerfToVector/SweepFunctions.cpp
  LINK KerfPlan KerfTarget KerfTransforms
)
