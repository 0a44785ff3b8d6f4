// These divisions count as pure, so they leave a loop that may never run, and
// then trap if the divisor is 0.
// Once this fails, take the op out of `isAlwaysSafe` and `isLanewise`.
// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// CHECK: arith.remsi
// CHECK: arith.remui
// CHECK: arith.floordivsi
// CHECK: scf.for
func.func @f(%a: index, %b: index, %out: memref<?x?x?xindex>) {
  scf.for %i = %a to %b step %a {
    %x = arith.remsi %a, %b : index
    %y = arith.remui %a, %b : index
    %z = arith.floordivsi %a, %b : index
    memref.store %i, %out[%x, %y, %z] : memref<?x?x?xindex>
  }
  return
}
