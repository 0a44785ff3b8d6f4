// What Kerf cannot express stays, with a remark, and everything else is untouched.
// RUN: kerf-opt %s --kerf-import --verify-diagnostics --mlir-print-debuginfo -o %t.after
// RUN: kerf-opt %s --mlir-print-debuginfo -o %t.before
// RUN: diff %t.before %t.after

!q = !quant.uniform<i8:f32, 0.5>
!other = !quant.uniform<i8:f32, 0.25>
!channels = !quant.uniform<i8:f32:0, {0.5, 0.25}>

func.func @slices(%x: tensor<4xf32>, %i: tensor<1xi32>, %any: tensor<?xi32>, %u: tensor<*xf32>,
                  %s: tensor<4x!tf_type.string>, %q: tensor<4x!q>, %c: tensor<2x!channels>, %e: tensor<4xf32, "sparse">) {
  // expected-remark @+1 {{'tf.ReverseV2' is not imported: its input is unranked}}
  %0 = "tf.ReverseV2"(%u, %i) {device = "gpu"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{Kerf cannot move elements of type '!tf_type.string'}}
  %1 = "tf.ReverseV2"(%s, %i) : (tensor<4x!tf_type.string>, tensor<1xi32>) -> tensor<4x!tf_type.string>
  // expected-remark @+1 {{begin is of type 'tensor<?xi32>', which has no static shape}}
  %2 = "tf.StridedSlice"(%x, %any, %any, %any) : (tensor<4xf32>, tensor<?xi32>, tensor<?xi32>, tensor<?xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{the result's element type is}}
  %3 = "tfl.slice"(%q, %i, %i) : (tensor<4x!q>, tensor<1xi32>, tensor<1xi32>) -> tensor<?x!other>
  // expected-remark @+1 {{the selection on that axis must be constant}}
  %4 = "tfl.slice"(%c, %i, %i) : (tensor<2x!channels>, tensor<1xi32>, tensor<1xi32>) -> tensor<?x!channels>
  // expected-remark @+1 {{its input has the encoding "sparse"}}
  %5 = "tf.ReverseV2"(%e, %i) : (tensor<4xf32, "sparse">, tensor<1xi32>) -> tensor<4xf32, "sparse">
  // expected-remark @+1 {{it has stride 0 on axis 0}}
  %6 = tensor.extract_slice %x[1] [3] [0] : tensor<4xf32> to tensor<3xf32>
  return
}

#rows = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>
#points = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>
#columns = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>
#windows = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0], index_vector_dim = 1>

func.func @gathers(%x: tensor<8x8xf32>, %i: tensor<3xi32>) {
  %uneven = "stablehlo.constant"() {value = dense<[0, 1, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %same = "stablehlo.constant"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %pairs = "stablehlo.constant"() {value = dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %even = "stablehlo.iota"() {iota_dimension = 0} : () -> tensor<3xi32>
  %moved = "stablehlo.add"(%i, %even) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  // expected-remark @+1 {{its indices are not constant}}
  %0 = "stablehlo.gather"(%x, %moved) {dimension_numbers = #rows, slice_sizes = array<i64: 1, 8>} : (tensor<8x8xf32>, tensor<3xi32>) -> tensor<3x8xf32>
  // expected-remark @+1 {{its indices on axis 0 are no arithmetic progression}}
  %1 = "stablehlo.gather"(%x, %uneven) {dimension_numbers = #rows, slice_sizes = array<i64: 1, 8>} : (tensor<8x8xf32>, tensor<3xi32>) -> tensor<3x8xf32>
  // expected-remark @+1 {{it repeats elements}}
  %2 = "stablehlo.gather"(%x, %same) {dimension_numbers = #rows, slice_sizes = array<i64: 1, 8>} : (tensor<8x8xf32>, tensor<3xi32>) -> tensor<3x8xf32>
  // expected-remark @+1 {{it takes a diagonal}}
  %3 = "stablehlo.gather"(%x, %pairs) {dimension_numbers = #points, slice_sizes = array<i64: 1, 1>} : (tensor<8x8xf32>, tensor<2x2xi32>) -> tensor<2xf32>
  // expected-remark @+1 {{it also transposes}}
  %4 = "stablehlo.gather"(%x, %even) {dimension_numbers = #columns, slice_sizes = array<i64: 8, 1>} : (tensor<8x8xf32>, tensor<3xi32>) -> tensor<3x8xf32>
  // expected-remark @+1 {{it takes several windows on axis 0}}
  %5 = "stablehlo.gather"(%x, %even) {dimension_numbers = #windows, slice_sizes = array<i64: 2, 8>} : (tensor<8x8xf32>, tensor<3xi32>) -> tensor<3x2x8xf32>
  return
}

func.func @glue(%x: tensor<4xf32>, %q: tensor<4x!q>, %r: tensor<4x!other>, %v: tensor<!tf_type.resource>) {
  // expected-remark @+1 {{does not support the attribute fused_activation_function = "RELU"}}
  %0 = "tfl.concatenation"(%x, %x) {axis = 0 : i32, fused_activation_function = "RELU"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  // expected-remark @+1 {{it joins}}
  %1 = "tfl.concatenation"(%q, %r) {axis = 0 : i32} : (tensor<4x!q>, tensor<4x!other>) -> tensor<8x!q>
  // expected-remark @+1 {{reshapes 4 elements to 6}}
  %2 = "stablehlo.reshape"(%x) : (tensor<4xf32>) -> tensor<2x3xf32>
  %3 = "stablehlo.broadcast_in_dim"(%x) {broadcast_dimensions = array<i64: 1>} : (tensor<4xf32>) -> tensor<2x4xf32>
  %4 = "tf.Identity"(%v) : (tensor<!tf_type.resource>) -> tensor<!tf_type.resource>
  return
}

func.func @arithmetic_that_is_no_index(%i: tensor<i32>) -> (tensor<i32>, tensor<2xi32>) {
  %0 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32> loc("three")
  %1 = "tf.AddV2"(%i, %0) {device = "cpu"} : (tensor<i32>, tensor<i32>) -> tensor<i32> loc("sum")
  %elided = "tfl.pseudo_const"() {value = dense_resource<__elided__> : tensor<2xi32>} : () -> tensor<2xi32>
  %unfolded = arith.addi %elided, %elided : tensor<2xi32>
  %unused = arith.constant 1 : index
  return %1, %elided : tensor<i32>, tensor<2xi32>
}

// A module is a graph region, so it may have cycles.
// expected-remark @+1 {{it uses its own result}}
%self = "tf.Identity"(%self) : (tensor<i32>) -> tensor<i32>
