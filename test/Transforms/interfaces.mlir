// Each interface, as an upstream pass uses it.
// RUN: split-file %s %t
// RUN: kerf-opt %t/inline.mlir --inline | FileCheck %s --check-prefix=INLINE
// RUN: kerf-opt %t/dims.mlir --resolve-ranked-shaped-type-result-dims | FileCheck %s --check-prefix=DIMS
// RUN: kerf-opt %t/hoist.mlir --loop-invariant-code-motion | FileCheck %s --check-prefix=HOIST
// RUN: kerf-opt %t/bounds.mlir --pass-pipeline="builtin.module(func.func(affine-simplify-min-max))" | FileCheck %s --check-prefix=BOUNDS
// RUN: kerf-opt %t/verify.mlir --generate-runtime-verification -o %t/checked.mlir
// RUN: kerf-run %t/checked.mlir --input=3 --input=-1 | FileCheck %s --check-prefix=INSIDE
// RUN: not kerf-run %t/checked.mlir --input=3 --input=-2 2>&1 | FileCheck %s --check-prefix=OUTSIDE
// RUN: not kerf-run %t/checked.mlir --input=1 --input=9223372036854775807 2>&1 | FileCheck %s --check-prefix=OUTSIDE

//--- inline.mlir
// INLINE: func.func @caller
// INLINE-NEXT: kerf.slice
// INLINE-NOT: func.func
func.func @caller(%x: tensor<4xf32>) -> tensor<2xf32> {
  %y = call @callee(%x) : (tensor<4xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}
func.func private @callee(%x: tensor<4xf32>) -> tensor<2xf32> {
  %y = kerf.slice %x[::2] : tensor<4xf32> -> tensor<2xf32>
  return %y : tensor<2xf32>
}

//--- dims.mlir
// DIMS: %[[N:.*]] = tensor.dim %arg0, %c0
// DIMS-NOT: kerf.
// DIMS: return %[[N]]
func.func @dims(%x: tensor<?x8xf32>) -> index {
  %c1 = arith.constant 1 : index
  %y = kerf.slice %x[newaxis, ::-1, 2] : tensor<?x8xf32> -> tensor<1x?xf32>
  %n = tensor.dim %y, %c1 : tensor<1x?xf32>
  return %n : index
}

//--- hoist.mlir
// HOIST: kerf.slice %arg0[%arg1:]
// HOIST-NEXT: kerf.window %arg0 starts [1]
// HOIST-NEXT: scf.for
// HOIST-NEXT: kerf.slice %arg0[%arg1]
// HOIST-NEXT: kerf.slice %arg0[::%arg1]
// HOIST-NEXT: kerf.slice %arg0[%arg1:] {{.*}} -> tensor<2xf32>
// HOIST-NEXT: kerf.window %arg0 starts [%arg1]
func.func @only_what_cannot_fault(%x: tensor<8xf32>, %i: index, %n: index) {
  scf.for %j = %i to %n step %n {
    %0 = kerf.slice %x[%i:] : tensor<8xf32> -> tensor<?xf32>
    %1 = kerf.window %x starts [1] counts [2] steps [1] axes [0] : tensor<8xf32> -> tensor<2xf32>
    %2 = kerf.slice %x[%i] : tensor<8xf32> -> tensor<f32>
    %3 = kerf.slice %x[::%i] : tensor<8xf32> -> tensor<?xf32>
    %4 = kerf.slice %x[%i:] : tensor<8xf32> -> tensor<2xf32>
    %5 = kerf.window %x starts [%i] counts [2] steps [1] axes [0] : tensor<8xf32> -> tensor<2xf32>
  }
  return
}

//--- bounds.mlir
// BOUNDS-NOT: affine.min
// BOUNDS: return
func.func @no_longer_than_its_input(%x: tensor<8xf32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %y = kerf.window %x starts [0] counts [%n] steps [1] axes [0] : tensor<8xf32> -> tensor<?xf32>
  %d = tensor.dim %y, %c0 : tensor<?xf32>
  %m = affine.min affine_map<()[s0] -> (s0, 9)>()[%d]
  return %m : index
}

//--- verify.mlir
// INSIDE: [13, 12, 11]
// OUTSIDE: window is out of bounds on axis 0
func.func @window(%start: index, %step: index) -> tensor<3xi32> {
  %x = arith.constant dense<[10, 11, 12, 13]> : tensor<4xi32>
  %y = kerf.window %x starts [%start] counts [3] steps [%step] axes [0] : tensor<4xi32> -> tensor<3xi32>
  return %y : tensor<3xi32>
}
