kerf_tablegen(../../include/kerf/Conversion/Passes.td ConversionPasses.cpp.inc
  -gen-pass-capi-impl --prefix KerfConversion)
kerf_tablegen(../../include/kerf/Dialect/Kerf/Transforms/Passes.td
  TransformsPasses.cpp.inc -gen-pass-capi-impl --prefix KerfTransforms)

kerf_add_library(StaticCAPI
  Descriptor.cpp
  Dialect.cpp
  Kernel.cpp
  Passes.cpp
  LINK KerfDriver
  MLIR IR Pass
)

# Shared, so that a C program needs no C++ toolchain. libMLIR lacks MLIR's own C
# API, so the core of that is included. Linking its archive by target would
# bring a second, static copy of MLIR.
kerf_add_shared_library(CAPI SHARED $<TARGET_OBJECTS:KerfStaticCAPI>
  LINK "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_FILE:MLIRCAPIIR>>" KerfDriver
  MLIR BytecodeWriter Parser
)
add_dependencies(KerfCAPI KerfStaticCAPI MLIRCAPIIR)
if(KERF_STATIC_MLIR AND PROJECT_IS_TOP_LEVEL)
  kerf_make_self_contained(KerfCAPI "kerf*" "mlir*")
endif()
foreach(directory IN LISTS MLIR_INCLUDE_DIRS)
  target_include_directories(KerfCAPI SYSTEM
    INTERFACE "$<BUILD_INTERFACE:${directory}>")
endforeach()
set_target_properties(KerfCAPI PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  INTERFACE_COMPILE_FEATURES "")
