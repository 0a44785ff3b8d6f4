// RUN: kerf-opt %s --kerf-decompose --cse | FileCheck %s

// CHECK-LABEL: func @parts_go_to_the_destination
// CHECK-SAME:    %[[X:.*]]: tensor<8xf32>, %[[DEST:.*]]: memref<12xf32>
// CHECK:       %[[FIRST:.*]] = memref.reinterpret_cast %[[DEST]] to offset: [0], sizes: [4]
// CHECK-NEXT:  %[[EVEN:.*]] = kerf.slice %[[X]][::2]
// CHECK-NEXT:  materialize_in_destination %[[EVEN]] in restrict writable %[[FIRST]]
// CHECK-NEXT:  %[[SECOND:.*]] = memref.reinterpret_cast %[[DEST]] to offset: [4], sizes: [8]
// CHECK-NEXT:  materialize_in_destination %[[X]] in restrict writable %[[SECOND]]
// CHECK-NEXT:  return
func.func @parts_go_to_the_destination(%x: tensor<8xf32>, %dest: memref<12xf32>) {
  %even = kerf.slice %x[::2] : tensor<8xf32> -> tensor<4xf32>
  %none = tensor.empty() : tensor<0xf32>
  %y = tensor.concat dim(0) %even, %x, %none
      : (tensor<4xf32>, tensor<8xf32>, tensor<0xf32>) -> tensor<12xf32>
  bufferization.materialize_in_destination %y in restrict writable %dest
      : (tensor<12xf32>, memref<12xf32>) -> ()
  return
}

// CHECK-LABEL: func @parts_go_to_a_new_buffer
// CHECK:       %[[EXTENT:.*]] = tensor.dim
// CHECK:       %[[SUM:.*]] = arith.addi %[[EXTENT]], %[[EXTENT]]
// CHECK:       %[[BUFFER:.*]] = memref.alloc(%[[SUM]])
// CHECK:       memref.reinterpret_cast %[[BUFFER]] to offset: [0], sizes: [%[[EXTENT]]]
// CHECK:       memref.reinterpret_cast %[[BUFFER]] to offset: [%[[EXTENT]]], sizes: [%[[EXTENT]]]
// CHECK:       bufferization.to_tensor %[[BUFFER]] restrict writable
func.func @parts_go_to_a_new_buffer(%x: tensor<?xf32>) -> tensor<?xf32> {
  %y = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %y : tensor<?xf32>
}
