// A malformed slice is an error.
// RUN: kerf-opt %s --split-input-file --kerf-import --verify-diagnostics

func.func @arity(%x: tensor<4xf32>, %i: tensor<1xi32>) {
  // expected-error @+1 {{'tf.StridedSlice' op has 3 operands, but expected 4}}
  %0 = "tf.StridedSlice"(%x, %i, %i) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{has 0 results, but expected 1}}
  "tf.Slice"(%x, %i, %i) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> ()
  // expected-error @+1 {{has no results}}
  "tf.Split"(%i, %x) : (tensor<1xi32>, tensor<4xf32>) -> ()
  // expected-error @+1 {{has 1 regions, but expected 0}}
  %1 = "tf.ReverseV2"(%x, %i) ({}) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  // expected-error @+1 {{has 0 operands, but expected 3}}
  %2 = "onnx.Slice"() : () -> tensor<4xf32>
  // expected-error @+1 {{has 1 operands, but expected 2}}
  %3 = "stablehlo.dynamic_slice"(%x) {slice_sizes = array<i64: 1>} : (tensor<4xf32>) -> tensor<1xf32>
  // expected-error @+1 {{num is 3, but there are 1}}
  %4 = "tfl.unpack"(%x) {axis = 0 : i32, num = 3 : i32} : (tensor<4xf32>) -> tensor<f32>
  return
}

// -----

func.func @operands(%x: tensor<4xf32>, %i: tensor<1xi32>, %m: tensor<1x1xi32>, %s: i32) {
  // expected-error @+1 {{begin is of type 'tensor<4xf32>', but must be a tensor of integers}}
  %0 = "tf.Slice"(%x, %x, %i) : (tensor<4xf32>, tensor<4xf32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{size has rank 2, but must be a vector}}
  %1 = "tf.Slice"(%x, %i, %m) : (tensor<4xf32>, tensor<1xi32>, tensor<1x1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{operand 0 is of type 'i32', but must be a tensor}}
  %2 = "tf.ReverseV2"(%s, %i) : (i32, tensor<1xi32>) -> i32
  // expected-error @+1 {{ends is of type 'i32', but must be a tensor of integers}}
  %3 = "onnx.Slice"(%x, %i, %s) : (tensor<4xf32>, tensor<1xi32>, i32) -> tensor<?xf32>
  return
}

// -----

func.func @attributes(%x: tensor<4xf32>, %i: tensor<1xi32>) {
  // expected-error @+1 {{begin_mask is "1", but must be a 64-bit integer}}
  %0 = "tf.StridedSlice"(%x, %i, %i, %i) {begin_mask = "1"} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{end_mask is 4294967296, but must fit in 32 bits}}
  %1 = "tf.StridedSlice"(%x, %i, %i, %i) {end_mask = 4294967296} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{offset is 1 : i64, but must be true or false}}
  %2 = "tfl.strided_slice"(%x, %i, %i, %i) {offset = 1} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{lacks the attribute 'start_indices'}}
  %3 = "stablehlo.slice"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{dimensions is [1.000000e+00], but must be a list}}
  %4 = "stablehlo.reverse"(%x) {dimensions = [1.0]} : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{axis -1 is negative}}
  %5 = "stablehlo.reverse"(%x) {dimensions = array<i64: -1>} : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{but must be a #stablehlo.gather<...>}}
  %6 = "stablehlo.gather"(%x, %i) {dimension_numbers = #stablehlo.gather<offset_dims = [0 1]>} : (tensor<4xf32>, tensor<1xi32>) -> tensor<1xf32>
  // expected-error @+1 {{start_index_map has 3, but must have distinct axes in [0, 1)}}
  %7 = "stablehlo.gather"(%x, %i) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [3], index_vector_dim = 1>, slice_sizes = array<i64: 1>} : (tensor<4xf32>, tensor<1xi32>) -> tensor<1xf32>
  return
}

// -----

func.func @values(%x: tensor<4xf32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %three = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{[D10] the step of subscript 0 is 0}}
  %0 = "tf.StridedSlice"(%x, %zero, %three, %zero) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{[D10] strides[0] is 0}}
  %1 = "tf.StridedSlice"(%x, %zero, %three, %zero) {shrink_axis_mask = 1} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<f32>
  // expected-error @+1 {{begin 3 and size 3 leave axis 0 of extent 4}}
  %2 = "tf.Slice"(%x, %three, %three) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  // expected-error @+1 {{axis 3 is outside [-1, 1)}}
  %3 = "tf.ReverseV2"(%x, %three) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  // expected-error @+1 {{cannot split an extent of 4 into 3 equal parts}}
  %4:3 = "tf.Split"(%zero, %x) : (tensor<1xi32>, tensor<4xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  // expected-error @+1 {{size_splits does not add up to the extent 4}}
  %5 = "tf.SplitV"(%x, %three, %zero) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  // expected-error @+1 {{unpacks an axis of extent 4 into 1 results}}
  %6 = "tf.Unpack"(%x) : (tensor<4xf32>) -> tensor<f32>
  // expected-error @+1 {{start 3 and limit 1 are no range on axis 0 of extent 4}}
  %7 = "stablehlo.slice"(%x) {start_indices = array<i64: 3>, limit_indices = array<i64: 1>, strides = array<i64: 1>} : (tensor<4xf32>) -> tensor<0xf32>
  // expected-error @+1 {{size 5 does not fit on axis 0 of extent 4}}
  %8 = "stablehlo.dynamic_slice"(%x, %zero) {slice_sizes = array<i64: 5>} : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  %undefined = "tf.FloorDiv"(%three, %zero) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  // expected-error @+1 {{begin comes from a division by zero}}
  %9 = "tf.Slice"(%x, %undefined, %three) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return
}

// -----

func.func @repeated_axis(%x: tensor<4x4xf32>) {
  %axes = onnx.Constant dense<[1, -1]> : tensor<2xi64>
  // expected-error @+1 {{axis 1 is repeated}}
  %0 = "onnx.Slice"(%x, %axes, %axes, %axes) : (tensor<4x4xf32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// -----

func.func @results(%x: tensor<4xf32>) {
  // expected-error @+1 {{[S5] the result type is 'tensor<3xf32>', but the operands give 'tensor<4xf32>'}}
  %0 = "stablehlo.reverse"(%x) {dimensions = array<i64: 0>} : (tensor<4xf32>) -> tensor<3xf32>
  // expected-error @+1 {{the result's element type is 'f16', but the operands give 'f32'}}
  %1 = "stablehlo.reverse"(%x) {dimensions = array<i64: 0>} : (tensor<4xf32>) -> tensor<4xf16>
  // expected-error @+1 {{[S5] the result type is 'f32'}}
  %2 = "stablehlo.reverse"(%x) {dimensions = array<i64: 0>} : (tensor<4xf32>) -> f32
  return
}
