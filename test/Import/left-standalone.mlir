// A data op that cannot be imported stays, with a remark that says why.
// RUN: kerf-opt %s --kerf-import=standalone --verify-diagnostics -o /dev/null

!q = !quant.uniform<i8:f32, 0.5>
!channels = !quant.uniform<i8:f32:0, {0.5, 0.25}>

func.func @layouts(%x: tensor<1x4x6x3xf32>, %empty: tensor<1x4x0x3xf32>, %axes: tensor<4xi32>, %c: tensor<2x2x!channels>) {
  %sizes = arith.constant dense<[4, 99]> : tensor<2xi32>
  %four = arith.constant dense<4> : tensor<4x2xi32>
  %negative = arith.constant dense<-1> : tensor<4x2xi32>
  // expected-remark @+1 {{its axis is not a constant}}
  %0 = "tf.Transpose"(%x, %axes) : (tensor<1x4x6x3xf32>, tensor<4xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{axis 1 is repeated}}
  %1 = "onnx.Transpose"(%x) {perm = [0, 1, 1, 2]} : (tensor<1x4x6x3xf32>) -> tensor<*xf32>
  // expected-remark @+1 {{its input is quantized per axis}}
  %2 = "onnx.Transpose"(%c) : (tensor<2x2x!channels>) -> tensor<2x2x!channels>
  // expected-remark @+1 {{axis 0 of extent 1 is too short for a padding of 4}}
  %3 = "tf.MirrorPad"(%x, %four) {mode = "REFLECT"} : (tensor<1x4x6x3xf32>, tensor<4x2xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{the padding -1 is negative}}
  %4 = "tf.Pad"(%x, %negative) : (tensor<1x4x6x3xf32>, tensor<4x2xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{the extent 6 is no multiple of 4}}
  %5 = "tf.SpaceToDepth"(%x) {block_size = 4} : (tensor<1x4x6x3xf32>) -> tensor<*xf32>
  // expected-remark @+1 {{it resizes from or to an empty image}}
  %6 = "tf.ResizeNearestNeighbor"(%empty, %sizes) : (tensor<1x4x0x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{its mode is "linear"}}
  %7 = "onnx.Resize"(%x, %x, %x) {mode = "linear"} : (tensor<1x4x6x3xf32>, tensor<1x4x6x3xf32>, tensor<1x4x6x3xf32>) -> tensor<*xf32>
  "test.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (tensor<*xf32>, tensor<*xf32>, tensor<2x2x!channels>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  return
}

func.func @indices(%x: tensor<4xf32>, %i: tensor<2xi32>) {
  %twice = arith.constant dense<1> : tensor<2x1xi32>
  %beyond = arith.constant dense<[[2], [4]]> : tensor<2x1xi32>
  // expected-remark @+1 {{the update's extent 4 on axis 0 is not that of its place, 2}}
  %0 = "tf.TensorScatterUpdate"(%x, %twice, %x) : (tensor<4xf32>, tensor<2x1xi32>, tensor<4xf32>) -> tensor<4xf32>
  // expected-remark @+1 {{its index 4 is out of range on axis 0 of extent 4}}
  %1 = "tf.GatherNd"(%x, %beyond) : (tensor<4xf32>, tensor<2x1xi32>) -> tensor<2xf32>
  // expected-remark @+1 {{does not support the attribute batch_dims = 0}}
  %2 = "onnx.Gather"(%x, %i) {batch_dims = 0} : (tensor<4xf32>, tensor<2xi32>) -> tensor<2xf32>
  "test.use"(%0, %1, %2) : (tensor<4xf32>, tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

func.func @arithmetic(%x: tensor<99xf32>, %y: tensor<98xf32>, %k: tensor<2000xi32>, %q: tensor<4x!q>) {
  // expected-remark @+1 {{cannot broadcast axis 0 of an operand from the extent 99 to 98}}
  %0 = "tf.Mul"(%x, %y) : (tensor<99xf32>, tensor<98xf32>) -> tensor<99xf32>
  // expected-remark @+1 {{Kerf cannot compute it on every element of 'i32', 'i32'}}
  %1 = "tf.FloorDiv"(%k, %k) : (tensor<2000xi32>, tensor<2000xi32>) -> tensor<2000xi32>
  // expected-remark @+1 {{Kerf has the sums and products that XNNPACK runs}}
  %2 = tfl.div %q, %q : tensor<4x!q>
  // expected-remark @+1 {{its fused_activation_function is "TANH"}}
  %3 = tfl.add %x, %x {fused_activation_function = "TANH"} : tensor<99xf32>
  // expected-remark @+1 {{it has 2 scales, which do not fit axis 0}}
  %4 = "tfl.quantize"(%x) : (tensor<99xf32>) -> tensor<99x!channels>
  "test.use"(%0, %1, %2, %3, %4) : (tensor<99xf32>, tensor<2000xi32>, tensor<4x!q>, tensor<99xf32>, tensor<99x!channels>) -> ()
  return
}

func.func @others(%x: tensor<3x3xf32>, %n: tensor<i32>, %s: tensor<f32>) {
  %zero = arith.constant dense<0> : tensor<i32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %pair = arith.constant dense<1.0> : tensor<2xf32>
  %rows = arith.constant dense<0> : tensor<4x2xi32>
  // expected-remark @+1 {{"ii->i" is no transpose}}
  %0 = "tf.Einsum"(%x) {equation = "ii->i"} : (tensor<3x3xf32>) -> tensor<3xf32>
  // expected-remark @+1 {{the step of a range is 0}}
  %1 = "tf.Range"(%n, %n, %zero) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  // expected-remark @+1 {{the minimum is not a constant}}
  %2 = "tf.FakeQuantWithMinMaxVars"(%x, %s, %one) : (tensor<3x3xf32>, tensor<f32>, tensor<f32>) -> tensor<3x3xf32>
  // expected-remark @+1 {{it needs 3 minima and maxima}}
  %3 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%x, %pair, %pair) : (tensor<3x3xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<3x3xf32>
  // expected-remark @+1 {{the number of its indices does not fit axis 0}}
  %4 = "onnx.GatherElements"(%x, %rows) {axis = 1} : (tensor<3x3xf32>, tensor<4x2xi32>) -> tensor<4x2xf32>
  "test.use"(%0, %1, %2, %3, %4) : (tensor<3xf32>, tensor<?xi32>, tensor<3x3xf32>, tensor<3x3xf32>, tensor<4x2xf32>) -> ()
  return
}

!fine = !quant.uniform<i8:f32, 0.1>
!coarse = !quant.uniform<u8:f32, 0.3>
!wide = !quant.uniform<i16:f32, 0.1>

// Kerf could compute these, but not as TFLite does.
func.func @unlike_tflite(%x: tensor<20xf32>, %q: tensor<20x!fine>, %k: tensor<20xui8>) {
  %one = arith.constant dense<1> : tensor<1xi32>
  %pair = arith.constant dense<1> : tensor<2xi32>
  // expected-remark @+1 {{TFLite only approximates it}}
  %0 = "tfl.sqrt"(%x) : (tensor<20xf32>) -> tensor<20xf32>
  // expected-remark @+1 {{unless their number is a multiple of 8}}
  %1 = "tfl.quantize"(%x) : (tensor<20xf32>) -> tensor<20x!wide>
  // expected-remark @+1 {{unless their number is a multiple of 16}}
  %2 = "tfl.quantize"(%q) : (tensor<20x!fine>) -> tensor<20x!coarse>
  // expected-remark @+1 {{TFLite miscomputes it on 'ui8'}}
  %3 = "tfl.mul"(%k, %k) : (tensor<20xui8>, tensor<20xui8>) -> tensor<20xui8>
  // expected-remark @+1 {{with 'offset', it needs an end for each axis}}
  %4 = "tfl.strided_slice"(%x, %one, %one, %one) {end_mask = 1 : i32, offset = true}
      : (tensor<20xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-remark @+1 {{its ellipsis stands for no axis}}
  %5 = "tfl.strided_slice"(%x, %pair, %pair, %pair) {ellipsis_mask = 1 : i32}
      : (tensor<20xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  "test.use"(%0, %1, %2, %3, %4, %5)
      : (tensor<20xf32>, tensor<20x!wide>, tensor<20x!coarse>, tensor<20xui8>, tensor<?xf32>, tensor<?xf32>) -> ()
  return
}

func.func @range_of_one_index(%x: tensor<1x4xf32>) -> tensor<1xf32> {
  %low = arith.constant dense<0.0> : tensor<1xf32>
  %high = arith.constant dense<6.0> : tensor<1xf32>
  // expected-remark @+1 {{it gives the range of an axis with one index}}
  %0:3 = "tf.QuantizeV2"(%x, %low, %high) {axis = 0 : i64}
      : (tensor<1x4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4xi8>, tensor<1xf32>, tensor<1xf32>)
  return %0#1 : tensor<1xf32>
}
