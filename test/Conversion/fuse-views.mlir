// RUN: kerf-opt %s --kerf-fuse=explain --mlir-print-local-scope | FileCheck %s --implicit-check-not=kerf.
// RUN: kerf-opt %s --kerf-fuse --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s --check-prefix=COUNTS

// COUNTS: (S) 7 views
// COUNTS: (S) 0 places
// COUNTS: (S) 7 transfers
// COUNTS: (S) 8448 bytes

// CHECK-LABEL: @run_time_bounds
// CHECK: %[[VIEW:.*]] = tensor.extract_slice %arg1[%{{.*}}, 0] [8, 32] [1, 1]
// CHECK: linalg.matmul ins(%arg0, %[[VIEW]]
func.func @run_time_bounds(%x: tensor<4x8xf32>, %w: tensor<?x32xf32>, %i: index, %j: index,
                           %init: tensor<4x32xf32>) -> tensor<4x32xf32> {
  %part = kerf.slice %w[%i:%j] : tensor<?x32xf32> -> tensor<8x32xf32>
  %y = linalg.matmul ins(%x, %part : tensor<4x8xf32>, tensor<8x32xf32>) outs(%init : tensor<4x32xf32>) -> tensor<4x32xf32>
  return %y : tensor<4x32xf32>
}

// CHECK-LABEL: @strided_and_read_often
// CHECK: kerf.transfer {{.*}} {kerf.buffers = [loc("'linalg.matmul' is faster on a copy"{{.*}})]}
// CHECK-NEXT: kerf.piece
func.func @strided_and_read_often(%x: tensor<4x16xf32>, %w: tensor<8x32xf32>, %init: tensor<4x32xf32>) -> tensor<4x32xf32> {
  %even = kerf.slice %x[:, ::2] : tensor<4x16xf32> -> tensor<4x8xf32>
  %y = linalg.matmul ins(%even, %w : tensor<4x8xf32>, tensor<8x32xf32>) outs(%init : tensor<4x32xf32>) -> tensor<4x32xf32>
  return %y : tensor<4x32xf32>
}

// The slice and its update share their indices, so the tile is updated in place.
// CHECK-LABEL: @tile
// CHECK: %[[TILE:.*]] = tensor.extract_slice %arg0[%[[ROW:.*]], 0] [1, 32] [1, 1]
// CHECK: %[[SUM:.*]] = linalg.add ins(%[[TILE]], %arg1 {{.*}} outs(%[[TILE]]
// CHECK: tensor.insert_slice %[[SUM]] into %arg0[%[[ROW]], 0] [1, 32] [1, 1]
func.func @tile(%x: tensor<8x32xf32>, %v: tensor<32xf32>, %i: index) -> tensor<8x32xf32> {
  %row = kerf.slice %x[%i] : tensor<8x32xf32> -> tensor<32xf32>
  %sum = linalg.add ins(%row, %v : tensor<32xf32>, tensor<32xf32>) outs(%row : tensor<32xf32>) -> tensor<32xf32>
  %y = kerf.update %x[%i] = %sum : tensor<32xf32> into tensor<8x32xf32>
  return %y : tensor<8x32xf32>
}

// CHECK-LABEL: @repeated_batch
// CHECK-NOT: linalg.broadcast
// CHECK: linalg.batch_matmul indexing_maps = {{.*}} ins(%arg0, %arg1
func.func @repeated_batch(%x: tensor<2x4x8xf32>, %w: tensor<8x32xf32>, %init: tensor<2x4x32xf32>) -> tensor<2x4x32xf32> {
  %empty = tensor.empty() : tensor<2x8x32xf32>
  %both = linalg.broadcast ins(%w : tensor<8x32xf32>) outs(%empty : tensor<2x8x32xf32>) dimensions = [0]
  %y = linalg.batch_matmul ins(%x, %both : tensor<2x4x8xf32>, tensor<2x8x32xf32>) outs(%init : tensor<2x4x32xf32>) -> tensor<2x4x32xf32>
  return %y : tensor<2x4x32xf32>
}

// CHECK-LABEL: @rows_stay_whole
// CHECK-NOT: linalg.transpose
// CHECK: linalg.generic {{.*}} ins(%arg0 : {{.*}} attrs = {host.note}
func.func @rows_stay_whole(%x: tensor<2x4x32xf32>, %init: tensor<2x32xf32>) -> tensor<2x32xf32> {
  %empty = tensor.empty() : tensor<4x2x32xf32>
  %t = linalg.transpose ins(%x : tensor<2x4x32xf32>) outs(%empty : tensor<4x2x32xf32>) permutation = [1, 0, 2]
  %y = linalg.reduce { arith.addf } ins(%t : tensor<4x2x32xf32>) outs(%init : tensor<2x32xf32>) dimensions = [0] {host.note}
  return %y : tensor<2x32xf32>
}

// Without the broadcast, nothing would say how long the sum is.
// CHECK-LABEL: @only_the_broadcast_knows
// CHECK: linalg.broadcast
// CHECK: linalg.reduce
func.func @only_the_broadcast_knows(%x: tensor<32xf32>, %init: tensor<32xf32>) -> tensor<32xf32> {
  %empty = tensor.empty() : tensor<4x32xf32>
  %rows = linalg.broadcast ins(%x : tensor<32xf32>) outs(%empty : tensor<4x32xf32>) dimensions = [0]
  %y = linalg.reduce { arith.addf } ins(%rows : tensor<4x32xf32>) outs(%init : tensor<32xf32>) dimensions = [0]
  return %y : tensor<32xf32>
}

// The host may fuse the addition into the sum.
// CHECK-LABEL: @arithmetic_before_a_sum
// CHECK-COUNT-2: tensor.extract_slice
// CHECK: linalg.add
func.func @arithmetic_before_a_sum(%x: tensor<4x64xf32>, %init: tensor<32xf32>) -> tensor<32xf32> {
  %left = kerf.slice %x[:, :32] : tensor<4x64xf32> -> tensor<4x32xf32>
  %right = kerf.slice %x[:, 32:] : tensor<4x64xf32> -> tensor<4x32xf32>
  %empty = tensor.empty() : tensor<4x32xf32>
  %both = linalg.add ins(%left, %right : tensor<4x32xf32>, tensor<4x32xf32>) outs(%empty : tensor<4x32xf32>) -> tensor<4x32xf32>
  %y = linalg.reduce { arith.addf } ins(%both : tensor<4x32xf32>) outs(%init : tensor<32xf32>) dimensions = [0]
  return %y : tensor<32xf32>
}

// A view would see the store.
// CHECK-LABEL: @written_meanwhile
// CHECK: kerf.transfer {{.*}} {kerf.buffers
// CHECK-NEXT: kerf.piece
// CHECK: memref.store
func.func @written_meanwhile(%buffer: memref<64xf32>, %v: f32, %i: index) -> f32 {
  %x = bufferization.to_tensor %buffer restrict : memref<64xf32> to tensor<64xf32>
  %half = kerf.slice %x[:32] : tensor<64xf32> -> tensor<32xf32>
  memref.store %v, %buffer[%i] : memref<64xf32>
  %y = tensor.extract %half[%i] : tensor<32xf32>
  return %y : f32
}

// CHECK-LABEL: @pack_with_padding
// CHECK-NOT: tensor.empty
// CHECK: kerf.transfer ins({{.*}}) outs(%arg1 : tensor<4x4x8x8xf32>) attributes {kerf.discards}
// CHECK-COUNT-3: kerf.piece
func.func @pack_with_padding(%x: tensor<30x32xf32>, %packed: tensor<4x4x8x8xf32>, %zero: f32) -> tensor<4x4x8x8xf32> {
  %y = linalg.pack %x padding_value(%zero : f32) inner_dims_pos = [0, 1] inner_tiles = [8, 8] into %packed
    : tensor<30x32xf32> -> tensor<4x4x8x8xf32>
  return %y : tensor<4x4x8x8xf32>
}

// A new buffer would not be the one that the loop carries.
// CHECK-LABEL: @carried
// CHECK: kerf.transfer {{.*}} {kerf.buffers
// CHECK-NEXT: kerf.piece
// CHECK: linalg.add {{.*}} outs(%arg{{.*}}
func.func @carried(%x: tensor<32x32xf32>, %init: tensor<32x32xf32>, %n: index) -> tensor<32x32xf32> {
  %c1 = arith.constant 1 : index
  %y = scf.for %i = %c1 to %n step %c1 iter_args(%sum = %init) -> tensor<32x32xf32> {
    %mirrored = kerf.slice %x[:, ::-1] : tensor<32x32xf32> -> tensor<32x32xf32>
    %next = linalg.add ins(%sum, %mirrored : tensor<32x32xf32>, tensor<32x32xf32>) outs(%sum : tensor<32x32xf32>) -> tensor<32x32xf32>
    scf.yield %next : tensor<32x32xf32>
  }
  return %y : tensor<32x32xf32>
}

// Bufferization would hand the callee a view with gaps as if it were dense.
// CHECK-LABEL: @passed_on
// CHECK: kerf.transfer {{.*}} {kerf.buffers
// CHECK-NEXT: kerf.piece
func.func private @callee(tensor<2x?xf32>)
func.func @passed_on(%x: tensor<2x?xf32>, %n: index) {
  %left = kerf.slice %x[:, :%n] : tensor<2x?xf32> -> tensor<2x?xf32>
  call @callee(%left) : (tensor<2x?xf32>) -> ()
  return
}

// These elements would be neighbours before the transpose, but have gaps after it.
// CHECK-LABEL: @gaps_after_a_transpose
// CHECK: kerf.transfer
// CHECK-COUNT-2: kerf.piece
func.func @gaps_after_a_transpose(%x: tensor<2x3x?xf32>, %n: index) -> (tensor<3x?xf32>, tensor<3x2x?xf32>) {
  %empty = tensor.empty(%n) : tensor<3x2x?xf32>
  %t = linalg.transpose ins(%x : tensor<2x3x?xf32>) outs(%empty : tensor<3x2x?xf32>) permutation = [1, 0, 2]
  %c2 = arith.constant 2 : index
  %columns = tensor.dim %x, %c2 : tensor<2x3x?xf32>
  %first = kerf.window %t starts [0, 0, 0] counts [3, 1, %columns] steps [1, 1, 1] axes [0, 2] : tensor<3x2x?xf32> -> tensor<3x?xf32>
  return %first, %t : tensor<3x?xf32>, tensor<3x2x?xf32>
}

// A caller frees each result, so no two may begin in one buffer.
// CHECK-LABEL: @prefixes
// CHECK: kerf.transfer
// CHECK-NEXT: kerf.piece
// CHECK: tensor.extract_slice
func.func @prefixes(%x: tensor<?xf32>, %n: index) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
  %p = linalg.exp ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  %shared = kerf.slice %p[:%n] : tensor<?xf32> -> tensor<?xf32>
  %q = linalg.log ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  %only = kerf.slice %q[:%n] : tensor<?xf32> -> tensor<?xf32>
  return %p, %shared, %only : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>
}
