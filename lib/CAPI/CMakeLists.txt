kerf_tablegen(../../include/kerf/Conversion/Passes.td ConversionPasses.cpp.inc
  -gen-pass-capi-impl --prefix KerfConversion)
kerf_tablegen(../../include/kerf/Dialect/Kerf/Transforms/Passes.td
  TransformsPasses.cpp.inc -gen-pass-capi-impl --prefix KerfTransforms)

# Shared, so that a C program needs no C++ toolchain. libMLIR lacks MLIR's own C
# API, so the core of that is included. Linking its archive by target would
# bring a second, static copy of MLIR.
kerf_add_shared_library(CAPI SHARED
  Descriptor.cpp
  Dialect.cpp
  Kernel.cpp
  Passes.cpp
  LINK "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_FILE:MLIRCAPIIR>>" KerfDriver
)
target_include_directories(KerfCAPI SYSTEM
  INTERFACE "$<BUILD_INTERFACE:${MLIR_INCLUDE_DIRS}>")
set_target_properties(KerfCAPI PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  INTERFACE_COMPILE_FEATURES "")
