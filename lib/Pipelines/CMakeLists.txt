kerf_add_library(Pipelines
  KerfToLLVM.cpp
  Registration.cpp
  LINK KerfBackend
)
