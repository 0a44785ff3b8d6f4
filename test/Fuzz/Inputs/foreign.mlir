// Valid ops for ImportFuzzer.cpp to edit, and what it may put into them.

!x = tensor<4x6xf32>
!any = tensor<*xf32>
!i = tensor<i32>
!v1 = tensor<1xi32>
!v2 = tensor<2xi32>
!w2 = tensor<2xi64>

module attributes {
  fuzz.attributes = [
    unit, true, "RELU", 1.5 : f32, 1 : ui8, -1 : index, 0 : i0, [0, 1], [],
    36893488147419103232 : i128, array<i32: 0, 1>, array<i64>, array<i64: 1, 0>,
    dense<1> : !i, dense<-1> : !v1, dense<0> : !v2, dense<[1, 3]> : !w2,
    dense<> : tensor<0xi32>, dense<1.0> : tensor<2xf32>, dense<true> : tensor<2xi1>,
    dense<18446744073709551615> : tensor<2xui64>, dense<1> : tensor<2x2xi32>,
    dense<36893488147419103232> : tensor<2xi128>, dense<1> : tensor<2xindex>,
    dense<1> : tensor<1099511627776xi32>, dense<1> : vector<2xi32>,
    sparse<[[0]], [1]> : !v2, dense_resource<__elided__> : !v2,
    dense<"a"> : tensor<2x!tf_type.string>, #stablehlo<comparison_direction GE>
  ],
  fuzz.types = [
    i1, i8, ui32, i32, i64, i128, index, f32, none, !any, !x, !i, !v1, !v2, !w2,
    tensor<*xi32>, tensor<?xi32>, tensor<?x?xf32>, tensor<0xi32>, tensor<f32>,
    memref<4x6xf32>, vector<2xi32>, tensor<4x6xf32, "encoded">,
    tensor<4x6x!tf_type.string>, tensor<4x6x!quant.uniform<i8:f32, 0.5>>,
    tensor<4x6x!quant.uniform<i8:f32:0, {0.5, 1.0, 2.0, 4.0}>>
  ]
} {
  func.func @tf_strided_slice(%x: !x, %v: !v2) -> !any {
    %b = "tf.Const"() {value = dense<[1, -1]> : !v2} : () -> !v2
    %e = "tf.Const"() {value = dense<[3, 0]> : !v2} : () -> !v2
    %s = "tf.Const"() {value = dense<[1, -2]> : !v2} : () -> !v2
    %y = "tf.StridedSlice"(%x, %b, %e, %s) {begin_mask = 0, end_mask = 2, ellipsis_mask = 0, new_axis_mask = 0, shrink_axis_mask = 1} : (!x, !v2, !v2, !v2) -> tensor<3xf32>
    %z = "tf.Identity"(%y) : (tensor<3xf32>) -> !any
    return %z : !any
  }
  func.func @tfl_strided_slice(%x: !x, %v: !v2) -> !any {
    %b = "tfl.pseudo_const"() {value = dense<1> : !v2} : () -> !v2
    %e = "tfl.pseudo_const"() {value = dense<[2, 3]> : !v2} : () -> !v2
    %y = "tfl.strided_slice"(%x, %b, %e, %b) {begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = true} : (!x, !v2, !v2, !v2) -> !any
    return %y : !any
  }
  func.func @slice_and_reverse(%x: !x, %v: !v2) -> !any {
    %b = "tf.Const"() {value = dense<[1, 0]> : !v2} : () -> !v2
    %n = "tf.Const"() {value = dense<[2, -1]> : !v2} : () -> !v2
    %a = "tf.Const"() {value = dense<-1> : !v1} : () -> !v1
    %y = "tf.Slice"(%x, %b, %n) : (!x, !v2, !v2) -> tensor<2x6xf32>
    %z = "tfl.reverse_v2"(%y, %a) : (tensor<2x6xf32>, !v1) -> !any
    return %z : !any
  }
  func.func @split(%x: !x, %i: !i, %v: !v2) -> (!any, !any) {
    %a = "tf.Const"() {value = dense<1> : !i} : () -> !i
    %n = "tf.Const"() {value = dense<[1, -1]> : !v2} : () -> !v2
    %y:2 = "tfl.split"(%a, %x) {num_splits = 2 : i32} : (!i, !x) -> (tensor<4x3xf32>, !any)
    %z:2 = "tf.SplitV"(%x, %n, %a) : (!x, !v2, !i) -> (tensor<4x1xf32>, !any)
    return %y#1, %z#1 : !any, !any
  }
  func.func @pack(%x: tensor<2x3xf32>) -> !any {
    %a = "tf.Const"() {value = dense<0> : !i} : () -> !i
    %y:2 = "tfl.unpack"(%x) {axis = 0 : i32, num = 2 : i32} : (tensor<2x3xf32>) -> (tensor<3xf32>, tensor<3xf32>)
    %p = "tf.Pack"(%y#1, %y#0) {axis = 0} : (tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
    %c = "tf.ConcatV2"(%p, %x, %a) : (tensor<2x3xf32>, tensor<2x3xf32>, !i) -> tensor<4x3xf32>
    %d = "tfl.concatenation"(%c, %c) {axis = -1 : i32, fused_activation_function = "NONE"} : (tensor<4x3xf32>, tensor<4x3xf32>) -> !any
    return %d : !any
  }
  func.func @shape(%x: tensor<?x6xf32>, %v: !v2) -> !any {
    %c = "tf.Const"() {value = dense<[1, 2]> : !v2} : () -> !v2
    %m = "tf.Const"() {value = dense<[-1, 3]> : !v2} : () -> !v2
    %n = "tf.Shape"(%x) : (tensor<?x6xf32>) -> !v2
    %h = "tf.FloorDiv"(%n, %c) : (!v2, !v2) -> !v2
    %b = "tf.Sub"(%n, %h) : (!v2, !v2) -> !v2
    %w = "tf.Cast"(%b) : (!v2) -> !w2
    %y = "tf.Slice"(%x, %w, %h) : (tensor<?x6xf32>, !w2, !v2) -> tensor<?x?xf32>
    %z = "tf.Reshape"(%y, %m) : (tensor<?x?xf32>, !v2) -> !any
    return %z : !any
  }
  func.func @onnx(%x: !x, %v: !w2) -> !any {
    %b = "onnx.Constant"() {value = dense<[-9, 1]> : !w2} : () -> !w2
    %e = "onnx.Constant"() {value = dense<[-9, 3]> : !w2} : () -> !w2
    %a = "onnx.Constant"() {value_ints = [-1, 0]} : () -> !w2
    %s = "onnx.Constant"() {value = dense<[-1, 1]> : !w2} : () -> !w2
    %none = "onnx.NoValue"() {value} : () -> none
    %y = "onnx.Slice"(%x, %b, %e, %none, %s) : (!x, !w2, !w2, none, !w2) -> !any
    %z = "onnx.Slice"(%y, %b, %e, %a, %none) : (!any, !w2, !w2, !w2, none) -> !any
    return %z : !any
  }
  func.func @stablehlo(%x: !x) -> tensor<8xf32> {
    %y = "stablehlo.slice"(%x) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (!x) -> tensor<2x2xf32>
    %r = "stablehlo.reverse"(%y) {dimensions = array<i64: 1>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %c = "stablehlo.concatenate"(%y, %r) {dimension = 0} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
    %z = "stablehlo.reshape"(%c) : (tensor<4x2xf32>) -> tensor<8xf32>
    return %z : tensor<8xf32>
  }
  func.func @dynamic_slice(%x: !x, %i: !i) -> tensor<1x2xf32> {
    %c = "stablehlo.constant"() {value = dense<0> : !i} : () -> !i
    %n = "stablehlo.get_dimension_size"(%x) {dimension = 0} : (!x) -> !i
    %t = "stablehlo.compare"(%i, %c) {compare_type = #stablehlo<comparison_type SIGNED>, comparison_direction = #stablehlo<comparison_direction LT>} : (!i, !i) -> tensor<i1>
    %w = "stablehlo.add"(%i, %n) : (!i, !i) -> !i
    %b = "stablehlo.select"(%t, %w, %i) : (tensor<i1>, !i, !i) -> !i
    %y = "stablehlo.dynamic_slice"(%x, %b, %c) {slice_sizes = array<i64: 1, 2>} : (!x, !i, !i) -> tensor<1x2xf32>
    return %y : tensor<1x2xf32>
  }
  func.func @gather(%x: !x) -> tensor<4x3xf32> {
    %c = "stablehlo.constant"() {value = dense<2> : !i} : () -> !i
    %i = "stablehlo.iota"() {iota_dimension = 0} : () -> tensor<3xi32>
    %s = "stablehlo.broadcast_in_dim"(%c) {broadcast_dimensions = array<i64>} : (!i) -> tensor<3xi32>
    %m = "stablehlo.multiply"(%s, %i) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
    %b = "stablehlo.broadcast_in_dim"(%m) {broadcast_dimensions = array<i64: 0>} : (tensor<3xi32>) -> tensor<3x1xi32>
    %y = "stablehlo.gather"(%x, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 4, 1>} : (!x, tensor<3x1xi32>) -> tensor<4x3xf32>
    return %y : tensor<4x3xf32>
  }
}
