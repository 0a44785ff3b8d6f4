// Empty-tensor elimination computes a whole chain of ops in the memref of a
// `restrict` store. If a tensor of the chain is needed later, the store
// overwrites it.
// Once this fails, delete `hasOnlySafeChains`, and let upstream do the work of
// `computeInDestinations`.
// RUN: mlir-opt %s --eliminate-empty-tensors %bufferize | %run | FileCheck %s

// The right answer is 1.
// CHECK: {{^}}2
func.func @main() -> i32 {
  %first = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %buffer = memref.alloc() : memref<4xi32>
  %empty = tensor.empty() : tensor<4xi32>
  %ones = linalg.fill ins(%one : i32) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  %updated = tensor.insert %two into %ones[%first] : tensor<4xi32>
  bufferization.materialize_in_destination %updated in restrict writable %buffer : (tensor<4xi32>, memref<4xi32>) -> ()
  %element = tensor.extract %ones[%first] : tensor<4xi32>
  return %element : i32
}
