// RUN: kerf-opt %s --split-input-file --verify-diagnostics --mlir-print-op-generic | kerf-opt --split-input-file | FileCheck %s
// RUN: sed '/^.. -----/,$d' %s | kerf-opt --emit-bytecode | kerf-opt | FileCheck %s

// CHECK-LABEL: @syntax(
// CHECK: kerf.scatter %arg1 into %arg0 by(%arg2, %arg3 : tensor<?x1xi32>, tensor<1x1xindex>) at #{{.*}} : tensor<?x4xf32> into tensor<9x8xf32>
// CHECK-NEXT: kerf.scatter {{.*}} drop : tensor<?x4xf32> into tensor<9x8xf32> {
// CHECK: kerf.yield
func.func @syntax(%x: tensor<9x8xf32>, %v: tensor<?x4xf32>, %i: tensor<?x1xi32>, %j: tensor<1x1xindex>) -> tensor<9x8xf32> {
  %a = kerf.scatter %v into %x by(%i, %j : tensor<?x1xi32>, tensor<1x1xindex>) at affine_map<(d0, d1)[s0, s1] -> (s0, d1 + s1)> : tensor<?x4xf32> into tensor<9x8xf32>
  %b = kerf.scatter %v into %a by(%i : tensor<?x1xi32>) at affine_map<(d0, d1)[s0] -> (s0, d1)> drop : tensor<?x4xf32> into tensor<9x8xf32> {
  ^bb0(%old: f32, %new: f32):
    %sum = arith.addf %old, %new : f32
    kerf.yield %sum : f32
  }
  return %b : tensor<9x8xf32>
}

// -----

func.func @f(%x: tensor<4xi8>, %i: tensor<3xi8>) {
  // expected-error @below {{expects indices with the extents of 'tensor<4xi8>', or with 1 on some axes}}
  kerf.scatter %x into %x by(%i : tensor<3xi8>) at affine_map<(d0)[s0] -> (s0)> : tensor<4xi8> into tensor<4xi8>
  return
}

// -----

func.func @f(%x: tensor<4xi8>) {
  // expected-error @below {{expects a position with 1 dimension(s), 1 symbol(s) and 1 result(s)}}
  kerf.scatter %x into %x by(%x : tensor<4xi8>) at affine_map<(d0) -> (d0)> : tensor<4xi8> into tensor<4xi8>
  return
}

// -----

func.func @f(%x: tensor<4xi8>) {
  // expected-error @below {{expects only a dimension, a symbol or their sum on each axis}}
  kerf.scatter %x into %x by(%x : tensor<4xi8>) at affine_map<(d0)[s0] -> (s0 * 2)> : tensor<4xi8> into tensor<4xi8>
  return
}

// -----

func.func @f(%x: tensor<4xi8>, %y: tensor<4x4xi8>) {
  // expected-error @below {{uses a dimension or a symbol twice}}
  kerf.scatter %x into %y by(%x : tensor<4xi8>) at affine_map<(d0)[s0] -> (s0, s0)> : tensor<4xi8> into tensor<4x4xi8>
  return
}

// -----

func.func @f(%x: tensor<4xi8>) {
  // expected-error @below {{leaves a symbol out}}
  kerf.scatter %x into %x by(%x : tensor<4xi8>) at affine_map<(d0)[s0] -> (d0)> : tensor<4xi8> into tensor<4xi8>
  return
}

// -----

func.func @f(%x: tensor<4xi8>) {
  // expected-error @below {{expects a body that takes two elements of type 'i8', and yields one}}
  kerf.scatter %x into %x by(%x : tensor<4xi8>) at affine_map<(d0)[s0] -> (s0)> : tensor<4xi8> into tensor<4xi8> {
  ^bb0(%new: i8):
    kerf.yield %new : i8
  }
  return
}
