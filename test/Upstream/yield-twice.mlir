// If a loop yields one tensor twice, its two results share a buffer, and an
// update of one changes the other.
// Once this fails, delete `findSharedYields`.
// RUN: mlir-opt %s %bufferize | %run | FileCheck %s

// The right answer is 1.
// CHECK: {{^}}2
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a = bufferization.alloc_tensor() : tensor<4xi32>
  %b = bufferization.alloc_tensor() : tensor<4xi32>
  %results:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%x = %a, %y = %b) -> (tensor<4xi32>, tensor<4xi32>) {
    %new = bufferization.alloc_tensor() : tensor<4xi32>
    %ones = linalg.fill ins(%one : i32) outs(%new : tensor<4xi32>) -> tensor<4xi32>
    scf.yield %ones, %ones : tensor<4xi32>, tensor<4xi32>
  }
  %updated = tensor.insert %two into %results#0[%c0] : tensor<4xi32>
  %element = tensor.extract %results#1[%c0] : tensor<4xi32>
  %other = tensor.extract %updated[%c1] : tensor<4xi32>
  %product = arith.muli %element, %other : i32
  return %product : i32
}
