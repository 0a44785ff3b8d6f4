// RUN: kerf-opt %s --kerf-import --verify-diagnostics --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// A descriptor that obeys Arm NN's rules is kept as it was written.
// CHECK-LABEL: @descriptor
// CHECK-NEXT: kerf.strided_slice %arg0 begin [4] end [4] stride [4] begin_mask 1 : tensor<8xf32> -> tensor<1xf32> loc("crop")
// CHECK-NEXT: return
func.func @descriptor(%x: tensor<8xf32>) -> tensor<1xf32> {
  %0 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tf.StridedSlice"(%x, %0, %0, %0) <{begin_mask = 1}> : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xf32> loc("crop")
  return %1 : tensor<1xf32>
}

// CHECK-LABEL: @zero_stride_on_a_new_axis
// CHECK-NEXT: kerf.slice %arg0[newaxis] : tensor<8xf32> -> tensor<1x8xf32>
func.func @zero_stride_on_a_new_axis(%x: tensor<8xf32>) -> tensor<1x8xf32> {
  %0 = arith.constant dense<0> : tensor<1xi32>
  %1 = "tf.StridedSlice"(%x, %0, %0, %0) {new_axis_mask = 1} : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x8xf32>
  return %1 : tensor<1x8xf32>
}

// CHECK-LABEL: @unranked_chain
// CHECK-SAME: -> (tensor<3x2xf32>, tensor<*xf32>)
// CHECK-NEXT: %[[ROWS:.*]] = kerf.slice %arg0[1:4, :]
// CHECK-NEXT: %[[CAST:.*]] = tensor.cast %[[ROWS]] : tensor<3x6xf32> to tensor<*xf32>
// CHECK-NEXT: %[[BOTH:.*]] = kerf.slice %[[ROWS]][:, 4:]
// CHECK-NEXT: %[[RELU:.*]] = "onnx.Relu"(%[[CAST]])
// CHECK-NEXT: return %[[BOTH]], %[[RELU]]
func.func @unranked_chain(%x: tensor<4x6xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  %one = onnx.Constant {value_ints = [1]} : tensor<*xi64>
  %none = "onnx.NoValue"() {value} : () -> none
  %shape = "onnx.Shape"(%x) {end = 1 : si64} : (tensor<4x6xf32>) -> tensor<*xi64>
  %rows = "onnx.Slice"(%x, %one, %shape, %none, %none) : (tensor<4x6xf32>, tensor<*xi64>, tensor<*xi64>, none, none) -> tensor<*xf32>
  %product = "onnx.Mul"(%shape, %one) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
  %start = "onnx.Concat"(%product) {axis = 0 : si64} : (tensor<*xi64>) -> tensor<*xi64>
  %end = onnx.Constant dense<9223372036854775807> : tensor<1xi64>
  %both = "onnx.Slice"(%rows, %start, %end, %one, %none) : (tensor<*xf32>, tensor<*xi64>, tensor<1xi64>, tensor<*xi64>, none) -> tensor<*xf32>
  %relu = "onnx.Relu"(%rows) : (tensor<*xf32>) -> tensor<*xf32>
  onnx.Return %both, %relu : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: @callee
// CHECK-SAME: -> tensor<*xf32>
func.func @callee(%x: tensor<4xf32>) -> tensor<*xf32> {
  %0 = "stablehlo.reverse"(%x) {dimensions = dense<0> : tensor<1xi64>} : (tensor<4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func @caller(%x: tensor<4xf32>) -> tensor<*xf32> {
  %0 = call @callee(%x) : (tensor<4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @open_end
// CHECK-NEXT: kerf.slice %arg0[-1:2147483647:-1] : tensor<5xf32> -> tensor<0xf32>
func.func @open_end(%x: tensor<5xf32>) -> tensor<*xf32> {
  %back = onnx.Constant dense_resource<minus_one> : tensor<1xi32>
  %end = onnx.Constant dense<2147483647> : tensor<1xi32>
  // expected-warning @+1 {{selects nothing, as ONNX specifies, but ONNX Runtime reads it as "through index 0"}}
  %0 = "onnx.Slice"(%x, %back, %end, %back, %back) : (tensor<5xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @length_from_another_vector
// CHECK: tensor.cast %arg1 : tensor<?xi32> to tensor<1xi32>
// CHECK: kerf.slice %arg0[%{{.*}}:4:4]
func.func @length_from_another_vector(%x: tensor<8xf32>, %i: tensor<?xi32>) -> tensor<?xf32> {
  %0 = arith.constant dense<4> : tensor<1xi32>
  %1 = "tf.StridedSlice"(%x, %i, %0, %0) : (tensor<8xf32>, tensor<?xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @per_axis_constant
// CHECK-NEXT: arith.constant dense<[1, -2]> : tensor<2xi8>
// CHECK-NEXT: quant.scast
// CHECK-NEXT: kerf.slice %{{.*}}[::-1]
func.func @per_axis_constant() -> tensor<2x!quant.uniform<u8:f32:0, {0.25, 0.5}>> {
  %0 = "tfl.pseudo_qconst"() {value = dense<[1, 254]> : tensor<2xui8>} : () -> tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>>
  %axis = "tfl.pseudo_const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %1 = "tfl.reverse_v2"(%0, %axis) : (tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>>, tensor<1xi32>) -> tensor<2x!quant.uniform<u8:f32:0, {0.25, 0.5}>>
  return %1 : tensor<2x!quant.uniform<u8:f32:0, {0.25, 0.5}>>
}

// JAX wraps some arithmetic in functions.
// CHECK-LABEL: @called_arithmetic
// CHECK-NEXT: kerf.slice %arg0[3:5]
// CHECK-NEXT: return
func.func @called_arithmetic(%x: tensor<8xf32>) -> tensor<2xf32> {
  %0 = "stablehlo.constant"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>
  %1 = call @clip(%0) : (tensor<i32>) -> tensor<i32>
  %2 = "stablehlo.dynamic_slice"(%x, %1) {slice_sizes = array<i64: 2>} : (tensor<8xf32>, tensor<i32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}
func.func private @clip(%i: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.constant"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %1 = "stablehlo.constant"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %2 = "stablehlo.clamp"(%0, %i, %1) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
  return %2 : tensor<i32>
}

// CHECK-LABEL: @tosa
// CHECK-NEXT: %[[SLICE:.*]] = kerf.slice %arg0[1:3, 2:6]
// CHECK-NEXT: %[[MIRROR:.*]] = kerf.slice %[[SLICE]][:, ::-1]
// CHECK-NEXT: tosa.abs %[[MIRROR]]
func.func @tosa(%x: tensor<4x6xf32>) -> tensor<2x4xf32> {
  %start = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %x, %start, %size : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4xf32>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %2 = tosa.abs %1 : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %2 : tensor<2x4xf32>
}

// CHECK-LABEL: @rank_reducing
// CHECK-NEXT: kerf.slice %arg0[2, 1:6:2] : tensor<4x6xf32> -> tensor<3xf32>
func.func @rank_reducing(%x: tensor<4x6xf32>) -> tensor<3xf32> {
  %0 = tensor.extract_slice %x[2, 1] [1, 3] [1, 2] : tensor<4x6xf32> to tensor<3xf32>
  return %0 : tensor<3xf32>
}

{-# dialect_resources: {builtin: {minus_one: "0x04000000FFFFFFFF"}} #-}
