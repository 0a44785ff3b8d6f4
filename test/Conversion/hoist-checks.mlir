// RUN: kerf-opt %s --kerf-restructure --kerf-drop-promises --kerf-guard-ops --kerf-hoist-checks --canonicalize | FileCheck %s

// Such a loop computes straight into its result.
// RUN: kerf-opt %s --kerf-to-llvm | FileCheck %s --check-prefix=LLVM --implicit-check-not=malloc
// LLVM: llvm.func @tiles(

// CHECK-LABEL: @proved
// CHECK-NOT: cf.assert
func.func @proved(%table: tensor<256xi8>, %x: tensor<64xi8>) -> tensor<64xi8> {
  %init = tensor.empty() : tensor<64xi8>
  %y = linalg.map ins(%x : tensor<64xi8>) outs(%init : tensor<64xi8>) (%byte: i8, %unused: i8) {
    %zero = arith.constant 0 : i8
    %one = arith.constant 1 : i8
    %is_zero = arith.cmpi eq, %byte, %zero : i8
    %divisor = arith.select %is_zero, %one, %byte : i8
    %at = arith.index_castui %byte : i8 to index
    %element = tensor.extract %table[%at] : tensor<256xi8>
    %quotient = arith.divui %element, %divisor : i8
    linalg.yield %quotient : i8
  }
  return %y : tensor<64xi8>
}

// A linear index is checked in a few iterations.
// CHECK-LABEL: @sampled
// CHECK: scf.while
// CHECK: cf.assert
// CHECK: scf.for
// CHECK-NOT: cf.assert
func.func @sampled(%x: memref<?xf32>, %y: memref<?xf32>, %n: index, %shift: index) {
  affine.for %i = 0 to %n {
    %element = affine.load %x[%i * 2 + symbol(%shift)] : memref<?xf32>
    affine.store %element, %y[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @tiles
// CHECK: scf.for
// CHECK: cf.assert
// CHECK: scf.for {{.*}} iter_args
// CHECK-NOT: cf.assert
func.func @tiles(%x: tensor<?xf32>, %n: index) -> tensor<4096xf32> {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %init = tensor.empty() : tensor<4096xf32>
  %y = scf.for %i = %c0 to %n step %c64 iter_args(%old = %init) -> tensor<4096xf32> {
    %count = affine.min affine_map<(i)[n] -> (n - i, 64)>(%i)[%n]
    %in = tensor.extract_slice %x[%i] [%count] [1] : tensor<?xf32> to tensor<?xf32>
    %out = tensor.extract_slice %old[%i] [%count] [1] : tensor<4096xf32> to tensor<?xf32>
    %tile = linalg.abs ins(%in : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
    %new = tensor.insert_slice %tile into %old[%i] [%count] [1] : tensor<?xf32> into tensor<4096xf32>
    scf.yield %new : tensor<4096xf32>
  }
  return %y : tensor<4096xf32>
}

// The index is one that the loop may have written.
// CHECK-LABEL: @stays
// CHECK-NOT: scf.while
// CHECK: scf.for
// CHECK: cf.assert
// CHECK: memref.store
func.func @stays(%x: memref<8xindex>) {
  affine.for %i = 0 to 8 {
    %at = affine.load %x[%i] : memref<8xindex>
    memref.store %i, %x[%at] : memref<8xindex>
  }
  return
}
