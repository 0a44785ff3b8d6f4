// The stand-in dialects read the custom forms that stay in a saved file.
// RUN: kerf-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: "tfl.add"(%arg0, %arg0) {fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK: "tfl.less"(%0, %arg1) <{a = 1 : i64}> {b} : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
// CHECK: {mode = #tfl<mirror_pad_attr REFLECT>} : (tensor<2xi1>) -> !tfl.control
func.func @tflite(%x: tensor<2xf32>, %y: tensor<f32>) {
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : tensor<2xf32>
  %1 = tfl.less(%0, %y) <{a = 1}> {b} : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %2 = "tfl.any"(%1) {mode = #tfl<mirror_pad_attr REFLECT>} : (tensor<2xi1>) -> !tfl.control
  return
}

// -----

// CHECK: "onnx.Constant"() {value = dense_resource<__elided__> : tensor<9xf32>} : () -> tensor<9xf32>
// CHECK: "onnx.Constant"() {value_int = 1 : si64} : () -> tensor<i64>
// CHECK: "onnx.Return"() : () -> ()
func.func @onnx() {
  %0 = onnx.Constant dense_resource<__elided__> : tensor<9xf32>
  %1 = onnx.Constant {value_int = 1 : si64} : tensor<i64>
  onnx.Return
}

// -----

func.func @other(%x: tensor<2xf32>) {
  // expected-error @+1 {{print the file in generic form: run 'tf-opt --mlir-print-op-generic'}}
  %0:2 = tfl.control_node controls "tfl.abs"(%x) : (tensor<2xf32>) -> tensor<2xf32>
}
