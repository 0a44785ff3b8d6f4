// After `--arith-emulate-unsupported-floats`, the rounding between two ops
// folds away.
// Once this fails, `computeAsFloats` need not remove the flags of the
// casts.
// RUN: mlir-opt %s --arith-emulate-unsupported-floats='source-types=bf16 target-type=f32' --canonicalize | FileCheck %s

// CHECK: %[[SUM:.*]] = arith.addf
// CHECK: arith.mulf %[[SUM]], %[[SUM]]
func.func @f(%a: bf16, %b: bf16) -> bf16 {
  %sum = arith.addf %a, %b : bf16
  %square = arith.mulf %sum, %sum : bf16
  return %square : bf16
}
