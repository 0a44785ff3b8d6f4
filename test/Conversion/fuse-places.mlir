// What is allocated and copied, in a host's pipeline and in Kerf's own.
// RUN: kerf-opt %s --kerf-fuse --eliminate-empty-tensors --cse --canonicalize \
// RUN:   --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// RUN:   --cse --canonicalize \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=copy --implicit-check-not=kerf.transfer
// RUN: kerf-compile %s -o %t.o
// RUN: llvm-nm %t.o | FileCheck %s --check-prefix=TOOLS --implicit-check-not=malloc

// TOOLS: T shared_fill

// CSE has merged the two fills.
// CHECK-LABEL: @shared_fill
// CHECK: memref.alloc() {{.*}} memref<4x16xf32>
// CHECK-COUNT-2: linalg.matmul
func.func @shared_fill(%x: tensor<4x4xf32>, %u: tensor<4x8xf32>, %v: tensor<4x8xf32>) -> tensor<4x16xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x8xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %p = linalg.matmul ins(%x, %u : tensor<4x4xf32>, tensor<4x8xf32>) outs(%init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %q = linalg.matmul ins(%x, %v : tensor<4x4xf32>, tensor<4x8xf32>) outs(%init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y = tensor.concat dim(1) %q, %p : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x16xf32>
  return %y : tensor<4x16xf32>
}

// The other part has one transfer into its own view, and the border is only filled.
// CHECK-LABEL: @pad_of_concat
// CHECK: memref.alloc({{.*}}) {{.*}} memref<?x14xf32>
// CHECK: linalg.matmul
// CHECK: kerf.transfer {{.*}} outs({{.*}} : memref<?x4xf32, strided<[14, 1]
// CHECK-COUNT-2: linalg.fill
func.func @pad_of_concat(%x: tensor<?x4xf32>, %u: tensor<4x8xf32>) -> tensor<?x14xf32> {
  %zero = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : tensor<?x4xf32>
  %empty = tensor.empty(%rows) : tensor<?x8xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<?x8xf32>) -> tensor<?x8xf32>
  %p = linalg.matmul ins(%x, %u : tensor<?x4xf32>, tensor<4x8xf32>) outs(%init : tensor<?x8xf32>) -> tensor<?x8xf32>
  %mirrored = kerf.slice %x[:, ::-1] : tensor<?x4xf32> -> tensor<?x4xf32>
  %both = tensor.concat dim(1) %p, %mirrored : (tensor<?x8xf32>, tensor<?x4xf32>) -> tensor<?x12xf32>
  %y = tensor.pad %both low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x12xf32> to tensor<?x14xf32>
  return %y : tensor<?x14xf32>
}

// The result is put together in the caller's buffer.
// CHECK-LABEL: @stored
// CHECK: linalg.matmul
func.func @stored(%x: tensor<4x4xf32>, %u: tensor<4x8xf32>, %out: memref<5x8xf32>) {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x8xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %p = linalg.matmul ins(%x, %u : tensor<4x4xf32>, tensor<4x8xf32>) outs(%init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y = tensor.pad %p low[1, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<4x8xf32> to tensor<5x8xf32>
  bufferization.materialize_in_destination %y in restrict writable %out : (tensor<5x8xf32>, memref<5x8xf32>) -> ()
  return
}

// The first product is read where it lies, after the concatenation.
// CHECK-LABEL: @skip_connection
// CHECK: memref.alloc() {{.*}} memref<4x8xf32>
// CHECK-COUNT-2: linalg.matmul
// CHECK: memref.alloc() {{.*}} memref<4x4xf32>
// CHECK: linalg.exp
func.func @skip_connection(%x: tensor<4x4xf32>, %u: tensor<4x4xf32>) -> (tensor<4x8xf32>, tensor<4x4xf32>) {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x4xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %p = linalg.matmul ins(%x, %u : tensor<4x4xf32>, tensor<4x4xf32>) outs(%init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %q = linalg.matmul ins(%u, %x : tensor<4x4xf32>, tensor<4x4xf32>) outs(%init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %y = tensor.concat dim(1) %p, %q : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x8xf32>
  %other = tensor.empty() : tensor<4x4xf32>
  %z = linalg.exp ins(%p : tensor<4x4xf32>) outs(%other : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %y, %z : tensor<4x8xf32>, tensor<4x4xf32>
}
