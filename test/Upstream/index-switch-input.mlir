// Bufferization updates the result of an `scf.index_switch` in place, even if
// that is a buffer which must not be written.
// Once this fails, and so does index-switch-width.mlir, delete
// `replaceWithBranches`.
// RUN: mlir-opt %s --one-shot-bufferize | FileCheck %s --implicit-check-not=memref.copy

// CHECK: %[[CHOSEN:.*]] = scf.index_switch
// CHECK: memref.store %{{.*}}, %[[CHOSEN]]
func.func @f(%a: memref<4xi32>, %b: memref<4xi32>, %index: index, %value: i32) -> i32 {
  %x = bufferization.to_tensor %a restrict : memref<4xi32> to tensor<4xi32>
  %y = bufferization.to_tensor %b restrict writable : memref<4xi32> to tensor<4xi32>
  %chosen = scf.index_switch %index -> tensor<4xi32>
  case 0 {
    scf.yield %x : tensor<4xi32>
  }
  default {
    scf.yield %y : tensor<4xi32>
  }
  %updated = tensor.insert %value into %chosen[%index] : tensor<4xi32>
  %element = tensor.extract %updated[%index] : tensor<4xi32>
  return %element : i32
}
