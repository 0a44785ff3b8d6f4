// RUN: kerf-run %s --input=1 | FileCheck %s

// One function has an intrinsic, and the other is the C library's.
// CHECK: [2, 1]
// CHECK: [{{1|0.99999[0-9]*}}, 0.84270{{[0-9]*}}]
func.func @f(%x: f32) -> (tensor<2xf32>, tensor<2xf32>) {
  %four = arith.constant 4.0 : f32
  %listed = tensor.from_elements %x, %x, %four : tensor<3xf32>
  %y = kerf.slice %listed[::-2] : tensor<3xf32> -> tensor<2xf32>
  %roots = math.sqrt %y : tensor<2xf32>
  %errors = math.erf %y : tensor<2xf32>
  return %roots, %errors : tensor<2xf32>, tensor<2xf32>
}
