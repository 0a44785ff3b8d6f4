// RUN: kerf-compile %s -o %t.o --target=x86_64-linux-gnu --cpu=haswell --explain --simplify=false 2>&1 | FileCheck %s
// RUN: kerf-compile %s -o %t.o --target=x86_64-linux-gnu --cpu=haswell --trace-plans 2>&1 | FileCheck %s --check-prefix=TRACE

// TRACE: [normalize] a sweep of 3 move(s)
// TRACE: [specialize] 0 version(s)
// TRACE: [schedule] cycles for each of 4096 iterations
// TRACE: [schedule] chosen, for 1 thread(s)

// CHECK: remark: plan of @planes for avx2: 1 sweep(s), 12288 bytes moved, 0 buffer(s) left
// CHECK-NEXT: sweep 1 moves 12288 bytes:
// CHECK-NEXT: repeat {{[0-9]+}} times:
// CHECK-NEXT: load, {{.*}} shuffle, {{.*}} 32-byte store
func.func @planes(%x: tensor<4096x3xi8>) -> (tensor<4096xi8>, tensor<4096xi8>, tensor<4096xi8>) {
  %r = kerf.slice %x[:, 0] : tensor<4096x3xi8> -> tensor<4096xi8>
  %g = kerf.slice %x[:, 1] : tensor<4096x3xi8> -> tensor<4096xi8>
  %b = kerf.slice %x[:, 2] : tensor<4096x3xi8> -> tensor<4096xi8>
  return %r, %g, %b : tensor<4096xi8>, tensor<4096xi8>, tensor<4096xi8>
}

// CHECK: plan of @through_reshapes for avx2: {{.*}} 0 buffer(s) left
func.func @through_reshapes(%x: tensor<30x7xf32>) -> tensor<34xf32> {
  %a = kerf.slice %x[::-1, 1:6] : tensor<30x7xf32> -> tensor<30x5xf32>
  %b = tensor.concat dim(1) %a, %x : (tensor<30x5xf32>, tensor<30x7xf32>) -> tensor<30x12xf32>
  %c = tensor.collapse_shape %b [[0, 1]] : tensor<30x12xf32> into tensor<360xf32>
  %y = kerf.slice %c[3:240:7] : tensor<360xf32> -> tensor<34xf32>
  return %y : tensor<34xf32>
}

// CHECK: plan of @feeds_a_sum for avx2: 1 sweep(s), 2048 bytes moved, 1 buffer(s) left
// CHECK: explain.mlir:[[@LINE+2]]:8: note: not fused, because 'linalg.reduce' needs it
func.func @feeds_a_sum(%x: tensor<1024xf32>, %zero: tensor<f32>) -> tensor<f32> {
  %a = kerf.slice %x[::-2] : tensor<1024xf32> -> tensor<512xf32>
  %y = linalg.reduce { arith.addf } ins(%a : tensor<512xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  return %y : tensor<f32>
}

// A sweep is named by its buffers and its line, and a run-time value by its origin.
// CHECK: plan of @names
// CHECK-NEXT: sweep 1 moves {{.*}}dim(%x, 0){{.*}} bytes: %x to result 0 (line [[@LINE+2]])
func.func @names(%x: tensor<?x4xf32>) -> tensor<?x2xf32> {
  %y = kerf.slice %x[:, ::2] : tensor<?x4xf32> -> tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}

// CHECK: plan of @unknown_boundary {{.*}} 1 buffer(s) left
// CHECK: note: not fused, because what is taken from it is irregular, or known only at run time
func.func @unknown_boundary(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %y = kerf.slice %c[::2] : tensor<?xf32> -> tensor<?xf32>
  return %y : tensor<?xf32>
}

// CHECK: plan of @with_gaps
// CHECK-NEXT: sweep 1 moves 1024 bytes:
// CHECK-NEXT: scalar, because it writes runs that are shorter than a vector
func.func @with_gaps(%x: memref<1024xi8>, %y: memref<3072xi8>) {
  %third = memref.subview %y[0] [1024] [3] : memref<3072xi8> to memref<1024xi8, strided<[3]>>
  memref.copy %x, %third : memref<1024xi8> to memref<1024xi8, strided<[3]>>
  return
}
