// RUN: kerf-opt %s --split-input-file --verify-diagnostics --canonicalize | FileCheck %s

// CHECK-LABEL: @repeats_nothing
// CHECK-NEXT: return %arg0
func.func @repeats_nothing(%x: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?x4xf32>
  %y = kerf.broadcast %x[%n] : tensor<?x4xf32> -> tensor<?x4xf32>
  return %y : tensor<?x4xf32>
}

// CHECK-LABEL: @may_repeat
// CHECK-NEXT: kerf.broadcast %arg0[%arg1] : tensor<?x4xf32> -> tensor<?x4xf32>
func.func @may_repeat(%x: tensor<?x4xf32>, %n: index) -> tensor<?x4xf32> {
  %y = kerf.broadcast %x[%n] : tensor<?x4xf32> -> tensor<?x4xf32>
  return %y : tensor<?x4xf32>
}

// -----

func.func @other_extent(%x: tensor<2xf32>) {
  // expected-error @+1 {{cannot change the extent of axis 0 from 2 to 4}}
  %y = kerf.broadcast %x[] : tensor<2xf32> -> tensor<4xf32>
  return
}

// -----

func.func @missing_extent(%x: tensor<1xf32>) {
  // expected-error @+1 {{has 0 extents, but 'tensor<?xf32>' has 1 dynamic axes}}
  %y = kerf.broadcast %x[] : tensor<1xf32> -> tensor<?xf32>
  return
}
