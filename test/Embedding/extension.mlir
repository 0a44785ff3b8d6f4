// The importer and the rewrite of docs/extending.md keep the values right.
// RUN: kerf-extension-opt --allow-unregistered-dialect --demo %s -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: sed 's/"demo.negate"/"arith.negf"/' %t.mlir > %t.runnable.mlir
// RUN: %python -c "import numpy; numpy.save(r'%t.npy', numpy.float32([[1, 2, 3], [4, 5, 6]]))"
// RUN: kerf-run %t.runnable.mlir --function=merged --input=%t.npy --output=%t.y.npy
// RUN: %python -c "import numpy; assert numpy.load(r'%t.y.npy').tolist() == [-6, -4]"

// CHECK-LABEL: @merged
// CHECK-NEXT:  %[[W:.*]] = kerf.window %arg0 starts [1, 2] counts [1, 2] steps [1, -2]
// CHECK-NEXT:  %[[N:.*]] = "demo.negate"(%[[W]])
// CHECK-NEXT:  return %[[N]]
func.func @merged(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %0 = "demo.flip"(%x) {axis = 1} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "demo.negate"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = kerf.slice %1[1, ::2] : tensor<2x3xf32> -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// CHECK-LABEL: @shared
// CHECK-NEXT:  "demo.negate"(%arg0)
// CHECK-NEXT:  kerf.window
func.func @shared(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<f32>) {
  %0 = "demo.negate"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = kerf.slice %0[1] : tensor<3xf32> -> tensor<f32>
  return %0, %1 : tensor<3xf32>, tensor<f32>
}

// CHECK-LABEL: @malformed
// CHECK-NEXT:  "demo.flip"
func.func @malformed(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "demo.flip"(%x) {axis = -1} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
