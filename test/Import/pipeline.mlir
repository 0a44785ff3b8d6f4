// RUN: kerf-opt %s --kerf-import=keep-views --kerf-simplify | FileCheck %s
// RUN: kerf-opt %s --kerf-to-llvm --symbol-dce | FileCheck %s --check-prefix=LLVM
// RUN: kerf-opt %s --kerf-import | FileCheck %s --check-prefix=ALL

// Tiles stay views, so the loop works in place.
// CHECK-LABEL: @tiled
// CHECK-COUNT-2: tensor.extract_slice
// LLVM-LABEL: llvm.func @tiled
// LLVM-NOT: llvm.call
// LLVM: llvm.return
// ALL-NOT: tensor.extract_slice
func.func @tiled(%x: tensor<64xf32>) -> tensor<64xf32> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c64 = arith.constant 64 : index
  %empty = tensor.empty() : tensor<64xf32>
  %y = scf.for %i = %c0 to %c64 step %c8 iter_args(%out = %empty) -> tensor<64xf32> {
    %from = tensor.extract_slice %x[%i] [8] [1] : tensor<64xf32> to tensor<8xf32>
    %to = tensor.extract_slice %out[%i] [8] [1] : tensor<64xf32> to tensor<8xf32>
    %tile = linalg.negf ins(%from : tensor<8xf32>) outs(%to : tensor<8xf32>) -> tensor<8xf32>
    %next = tensor.insert_slice %tile into %out[%i] [8] [1] : tensor<8xf32> into tensor<64xf32>
    scf.yield %next : tensor<64xf32>
  }
  return %y : tensor<64xf32>
}

// CHECK-LABEL: @composed
// CHECK-NEXT: kerf.window %arg0 starts [7] counts [4] steps [-2]
// CHECK-NEXT: return
func.func @composed(%x: tensor<8xf32>) -> tensor<4xf32> {
  %0 = tensor.extract_slice %x[1] [4] [2] : tensor<8xf32> to tensor<4xf32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: @trap_no_op_slice_after_a_pad_with_dynamic_batch
// CHECK-NOT: kerf.
// CHECK: return
func.func @trap_no_op_slice_after_a_pad_with_dynamic_batch(%x: tensor<?x4xf32>) -> tensor<?x5xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x4xf32> to tensor<?x5xf32>
  %begin = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %end = "tf.Const"() {value = dense<[0, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
  %strides = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
  %y = "tf.StridedSlice"(%padded, %begin, %end, %strides) {begin_mask = 1, end_mask = 1}
      : (tensor<?x5xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x5xf32>
  return %y : tensor<?x5xf32>
}
