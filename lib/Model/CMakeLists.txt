kerf_add_library(Model
  Cut.cpp
  Formats.cpp
  GivenShapes.cpp
  Model.cpp
  Omissions.cpp
  Regions.cpp
  Scan.cpp
  Part.cpp
  Survey.cpp
  Symbols.cpp
  Traffic.cpp
  LINK KerfPipelines
  MLIR AffineUtils
)
if(NOT KERF_MODELS)
  target_sources(KerfModel PRIVATE NoFormats.cpp)
  return()
endif()

find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
find_package(FlatBuffers REQUIRED)
find_program(KERF_FLATC flatc REQUIRED)
add_custom_command(OUTPUT TFLite/Schema_generated.h
  COMMAND "${KERF_FLATC}" --cpp --scoped-enums --reflect-names -o TFLite
    "${CMAKE_CURRENT_SOURCE_DIR}/TFLite/Schema.fbs"
  DEPENDS TFLite/Schema.fbs)
add_custom_target(kerf-tflite-schema DEPENDS TFLite/Schema_generated.h)
add_dependencies(KerfModel kerf-tflite-schema)

target_sources(KerfModel PRIVATE
  Onnx/ControlFlowShapes.cpp
  Onnx/ElementTypes.cpp
  Onnx/Functions.cpp
  Onnx/MovementShapes.cpp
  Onnx/Opsets.cpp
  Onnx/Order.cpp
  Onnx/Reader.cpp
  Onnx/Requantization.cpp
  Onnx/RuntimeShapes.cpp
  Onnx/Shapes.cpp
  Onnx/Tensors.cpp
  Onnx/Wire.cpp
  TFLite/ArmNN.cpp
  TFLite/ArmNNParser.cpp
  TFLite/ArmNNRepair.cpp
  TFLite/Editor.cpp
  TFLite/File.cpp
  TFLite/Metadata.cpp
  TFLite/Options.cpp
  TFLite/Reader.cpp
  TFLite/SliceOperator.cpp
  TFLite/Splice.cpp
  TFLite/Types.cpp)
target_link_libraries(KerfModel PRIVATE onnx_proto flatbuffers::flatbuffers)
